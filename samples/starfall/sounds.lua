-- The music and the effects.
local sounds = {}

MOAIUntzSystem.initialize()

---@param name string
---@return MOAIUntzSound
local function load(name)
  local sound = MOAIUntzSound.new()
  sound:load("assets/" .. name .. ".wav")
  return sound
end

-- Kept in the module, because a sound stops when it is collected.
sounds.music = load("music")
sounds.music:setLooping(true)
sounds.music:setVolume(0)
sounds.music:play()
sounds.music:seekVolume(0.8, 2)

-- A sound cannot overlap itself, so each effect has a few copies that take turns.
---@type table<string, MOAIUntzSound[]>
local effects = {}
for _, name in ipairs({ "burst", "chip", "crash", "miss", "orb", "over", "shoot", "star", "wave" }) do
  effects[name] = { load(name), load(name), load(name) }
end

---@param name string
function sounds.play(name)
  local copies = effects[name]
  copies[1]:play()
  table.insert(copies, table.remove(copies, 1))
end

function sounds.toggleMute() MOAIUntzSystem.setVolume(1 - MOAIUntzSystem.getVolume()) end

return sounds
