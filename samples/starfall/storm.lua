-- What falls from the sky, and how much harder each wave is.
local bodies = require("bodies")
local sounds = require("sounds")
local stage = require("stage")

local storm = {}

local Kind = bodies.Kind

local function between(low, high) return low + (high - low) * math.random() end

---Starts a body above the window, on a slanting course that ends within it.
---@param kind Kind
---@param speed number
local function drop(kind, speed)
  local reach = stage.halfWidth - 50
  local landing = between(-reach, reach)
  local start = math.min(landing + between(0.1, 0.9) * stage.halfHeight, stage.halfWidth)
  bodies.add(kind, start, stage.halfHeight + 60, speed * (landing - start) / (2 * stage.halfHeight), -speed)
end

---@type { wait: number, interval: (fun(wave: integer): number), spawn: fun(wave: integer) }[]
local sources = {
  {
    wait = 0,
    -- A wider window gets more, so that it is no easier.
    interval = function(wave) return 2000 / stage.halfWidth / (4 + 1.5 * wave) end,
    spawn = function(wave)
      local pace = 1 + 0.12 * wave
      if math.random() < 0.35 then
        drop(Kind.BOULDER, between(70, 110) * pace)
      else
        drop(Kind.ROCK, between(110, 190) * pace)
      end
    end,
  },
  {
    wait = 1,
    interval = function() return 3 end,
    spawn = function() drop(Kind.STAR, between(100, 140)) end,
  },
  {
    wait = 0,
    interval = function(wave) return 14 / (wave + 1) end,
    spawn = function(wave)
      if wave > 1 then bodies.add(Kind.RAIDER, between(-0.7, 0.7) * stage.halfWidth, stage.halfHeight + 50, 0, -50) end
    end,
  },
}

---Raiders weave, and shoot at the target while they are above it.
---@param raider Body
---@param step number
---@param wave integer
---@param target { x: number, y: number }?
local function flyRaider(raider, step, wave, target)
  local RELOAD_SECONDS = 1.7
  raider.dx = 150 * math.cos(1.6 * raider.age)
  raider.prop:setRot(raider.dx / 10)
  if target and raider.y > target.y + 100 and raider.age % RELOAD_SECONDS + step >= RELOAD_SECONDS then
    local angle, speed = math.atan2(target.y - raider.y, target.x - raider.x), 190 + 14 * wave
    bodies.add(Kind.ORB, raider.x, raider.y - 16, math.cos(angle) * speed, math.sin(angle) * speed)
    sounds.play("orb")
  end
end

---@param step number
---@param wave integer
---@param target { x: number, y: number }?
function storm.update(step, wave, target)
  for _, source in ipairs(sources) do
    source.wait = source.wait - step
    if source.wait <= 0 then
      source.wait = source.interval(wave) * between(0.6, 1.4)
      source.spawn(wave)
    end
  end
  for _, body in ipairs(bodies.all) do
    if body.kind == Kind.RAIDER then flyRaider(body, step, wave, target) end
  end
end

return storm
