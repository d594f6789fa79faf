-- The way through each level, past all its stars. A stage starts at the lantern in column `from`.
local moves, player = require("moves"), require("player")
local jump, leap, ride, run = moves.jump, moves.leap, moves.ride, moves.run
local mountCrateAt, sees, spring, standAt = moves.mountCrateAt, moves.sees, moves.spring, moves.standAt

local function stage(from, play) return { from = from, play = play } end

local hills = {
  stage(4, function()
    leap(10.5, 13.5); jump(17); leap(26.7, 31); run(55.5)
  end),
  stage(55, function()
    jump(57.5); jump(58); leap(58.5, 62); leap(61.4, 56); leap(52.4, 48.5); jump(47.5)
    leap(49.6, 53); leap(56.6, 62); leap(80.6, 84); mountCrateAt(92.4); jump(94); run(102.5)
  end),
  stage(102, function()
    spring(106.5, 113); run(123.5)
  end),
  stage(123, function()
    ride(125.3, 127.5, 3.9, 134.5, 3.9); jump(137); run(147); standAt(147.3, sees("wasp", 150.5, 4.5))
    leap(147.8, 153); run(162.5)
  end),
  stage(162, function()
    leap(168.8, 173); jump(176); leap(175.5, 172.5); jump(172.5); leap(182.6, 186); run(201.5)
  end),
  stage(201, function()
    spring(204.5, 209); standAt(209.5, sees("wasp", 212.5, 7.5)); leap(210.7, 215); leap(216.6, 220)
    leap(221.6, 225); run(230.5)
  end),
}

local ruins = {
  stage(4, function()
    leap(12.6, 15); jump(18); jump(20.4); leap(26.6, 29); jump(31.4); run(41.5)
  end),
  stage(41, function()
    ride(43.4, 46.5, 3.9, 46.5, 10.9); jump(49.5); run(51.5)
  end),
  stage(51, function()
    leap(59.6, 63); leap(63.5, 67); leap(67.8, 74); run(74.5)
  end),
  stage(74, function()
    leap(86.5, 90.6); run(104.5)
  end),
  stage(104, function()
    repeat mountCrateAt(100.5); jump(97.5); jump(97.5) until player.level.found.star >= 2
    leap(96.5, 94); mountCrateAt(110.4); jump(112); run(119.5)
  end),
  stage(119, function()
    ride(120.3, 122.5, 3.9, 127.5, 3.9); jump(132); run(139.5)
    ride(139.8, 143.5, 3.9, 148.5, 3.9); leap(149.2, 153); run(156.5)
  end),
  stage(156, function()
    spring(163.5, 169); leap(171.6, 174.5); jump(178); leap(180.6, 185); leap(185.5, 189); leap(189.5, 193); run(195.5)
  end),
  stage(195, function()
    run(205); standAt(205.4, sees("wasp", 209.5, 6.5)); jump(208.5); leap(209.5, 213); run(213.6)
    player.hold("jump", true); spring(218.5, 223); run(229.5)
  end),
}

return { hills = hills, ruins = ruins }
