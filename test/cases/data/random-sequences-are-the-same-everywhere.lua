-- origin: decided
-- Recorded games and generated levels depend on these numbers.
local function digest(draw)
  local first, sum = draw(), 0
  for _ = 1, 5000 do sum = (sum * 31 + draw()) % 4294967291 end
  return ("%.0f %.0f"):format(first, sum)
end

for _, seed in ipairs { 0, 1, 2, 3, 1234, 4321, 2 ^ 31, 2 ^ 32 - 1 } do
  MOAIMath.seedSFMT(seed)
  print("SFMT", seed, digest(function() return math.floor(MOAIMath.randSFMT(2 ^ 32 - 1) + 0.5) end))
end

-- LuaJIT keeps its own generator.
if rawget(_G, "jit") then return end
local function draw() return math.floor(math.random() * (2 ^ 31 - 1) + 0.5) end
local function expect(name, wanted)
  local got = digest(draw) .. " " .. math.random(6) .. " " .. math.random(-1000, 1000)
  assert(got == wanted, name .. ": " .. got)
end
expect("unseeded", "1804289383 2445969753 1 -531")
for _, case in ipairs {
  { 0, "1804289383 2445969753 1 -531" },
  { 42, "71876166 4071410865 5 -530" },
  { 42.9, "71876166 4071410865 5 -530" },
  { -1, "254925627 1874825414 1 898" },
  { -123456789, "94112474 3311167859 3 717" },
  { 2 ^ 31 - 1, "1065668062 4178587046 2 -584" },
  { 1 - 2 ^ 31, "1081815585 401367340 5 584" },
  { 2 ^ 31, "1336741213 3136826752 6 481" },
  { 1700000000123, "679987441 2684018949 5 473" },
  { 1e300, "1804289383 2445969753 1 -531" },
} do
  math.randomseed(case[1])
  expect(case[1], case[2])
end
