-- Seeded choices, and the plain values that misuse.lua passes. No string here leads out of the working directory.
local values = {}

local state = tonumber(os.getenv("MISUSE_SEED")) * 7919
for _, byte in ipairs { os.getenv("MISUSE_CLASSES"):byte(1, -1) } do state = (state * 31 + byte) % 2147483646 + 1 end

function values.upTo(count)
  state = state * 16807 % 2147483647
  return math.floor(state / 2147483647 * count) + 1
end

function values.oneIn(count) return values.upTo(count) == 1 end
function values.pick(list) return list[values.upTo(#list)] end
local pick = values.pick

local PLAIN = { 0, 1, 1, 1, 2, 2, 3, 4, 8, 16, 0.5, 0.02, -1, -8 }
local ODD = { 0, -1, 100, 255, 1e-30, -0.5, 2 ^ 31, 2 ^ 31 - 1, -2 ^ 31, 2 ^ 32, 1e30, -1e30, 0 / 0, 1 / 0, -1 / 0 }
local FILES = {
  "quad.png", "photo.jpg", "font.ttf", "blocks.fnt", "tone.wav", "tone.ogg", "fountain.pex", "pack.zip", "french.mo",
  "level.tmx", "infinite-hexagons.tmj", "aseprite.json", "polish.po", "android.xml", "absent", "written",
}
local TEXTS = {
  "", "a", "a", "b", "two words\n<c:f00>red</> <a>é", "\0\255\192", ("long "):rep(200), '{"a":[1,2]}', "<a b='c'>d</a>",
  "void main() {}", "#f80", "<pop:9,9><icon:a,3><action:a><speed:9><pause:0.1>a<cue:a></><own>b<icon:><pause:x>",
}

function values.number(odd) return pick(odd and ODD or PLAIN) end

function values.string(name)
  local isPath = name:lower():match("file") or name:lower():match("path")
  return pick(values.oneIn(isPath and 8 or 2) and TEXTS or FILES)
end

function values.numbers(odd)
  local list = { 0, 0, 8, 0, 8, 8, 0, 8 }
  if odd then list[values.upTo(#list + 1)] = pick(ODD) end
  return list
end

local port = tonumber(os.getenv("MISUSE_PORT"))

-- What may be passed, instead of `value`, to a class that can reach a network.
function values.onLoopback(name, value)
  if name == "port" then return port end
  if name == "host" or name == "address" then return "127.0.0.1" end
  if name == "url" or type(value) == "string" then return ("http://127.0.0.1:%d/"):format(port) end
  return value
end

return values
