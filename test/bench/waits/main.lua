-- The tasks of moai.lua, as LOVE's users do them: JSON by a Lua library, and maps and saves as Lua files.
local json, timing = require "dkjson", require "timing"
local tasks, eachFile, SCALE, g = {}, timing.eachFile, timing.SCALE, love.graphics

local function on(make, work)
  return function()
    local input = make()
    return function() assert(work(input)) end
  end
end
local function text() return timing.read("records.json") end
local function digest(name) return on(text, function(bytes) return love.data.hash(name, bytes) end) end
local function effect(path) return love.audio.newSource(path, "static") end

local function serialize(value, parts)
  if type(value) == "table" then
    parts[#parts + 1] = "{"
    for key, item in pairs(value) do
      parts[#parts + 1] = type(key) == "string" and ("[%q]="):format(key) or "[" .. key .. "]="
      serialize(item, parts)
      parts[#parts + 1] = ","
    end
    parts[#parts + 1] = "}"
  else
    local format = type(value) == "number" and "%.17g" or type(value) == "string" and "%q"
    parts[#parts + 1] = format and format:format(value) or tostring(value)
  end
  return parts
end
local function save(records) return love.filesystem.write("slot", table.concat(serialize(records, { "return" }))) end

tasks.png = eachFile(2, "large%d.png", g.newImage)
tasks.png_small = eachFile(200, "small%d.png", g.newImage)
tasks.jpeg = eachFile(2, "large%d.jpg", g.newImage)
tasks.ogg = eachFile(20, "effect%d.ogg", effect)
tasks.wav = eachFile(20, "effect%d.wav", effect)
tasks.music = eachFile(2, "music%d.ogg", function(path) love.audio.newSource(path, "stream"):play() end)
tasks.scripts = eachFile(100, "module%d", require)
tasks.json_read = on(text, json.decode)
tasks.json_write = on(timing.records, json.encode)
tasks.save_write = on(timing.records, save)
tasks.save_read = on(function() return save(timing.records()) end, function() return love.filesystem.load("slot")() end)
tasks.deflate = on(text, function(bytes)
  return love.data.decompress("string", "deflate", love.data.compress("string", "deflate", bytes, 6))
end)
tasks.base64 = on(text, function(bytes)
  return love.data.decode("string", "base64", love.data.encode("string", "base64", bytes))
end)
tasks.md5, tasks.sha256 = digest("md5"), digest("sha256")

function tasks.atlas()
  return function()
    local atlas, quads = json.decode(love.filesystem.read("atlas.json"), 1), {}
    local image = g.newImage(atlas.meta.image)
    for name, entry in pairs(atlas.frames) do
      quads[name] = g.newQuad(entry.frame.x, entry.frame.y, entry.frame.w, entry.frame.h, image)
    end
    return quads
  end
end

function tasks.map()
  return function()
    local map, image, quads = love.filesystem.load("map.lua")(), g.newImage("tiles.png"), {}
    for i = 0, 15 do quads[i + 1] = g.newQuad(i % 4 * 16, math.floor(i / 4) * 16, 16, 16, image) end
    for _, cells in ipairs(map.layers) do
      local batch = g.newSpriteBatch(image, #cells, "static")
      for i, tile in ipairs(cells) do
        if tile > 0 then batch:add(quads[tile], (i - 1) % map.width * 16, math.floor((i - 1) / map.width) * 16) end
      end
    end
  end
end

function tasks.png_write()
  local image = love.image.newImageData("large1.png")
  return function()
    for i = 1, SCALE do image:encode("png", "written" .. i .. ".png") end
  end
end

function tasks.voices()
  local sound, voices = effect("effect1.ogg"), {}
  return function()
    for i = 1, 100 * SCALE do
      if voices[i % 16] then voices[i % 16]:stop() end
      voices[i % 16] = sound:clone()
      voices[i % 16]:play()
    end
  end
end

function tasks.font()
  return function()
    for size = 1, 5 * SCALE do g.newFont("font.ttf", 12 + size / SCALE * 8):getWidth(timing.LETTERS) end
  end
end

function tasks.zip()
  return function()
    assert(love.filesystem.mount(love.filesystem.newFileData("modules.zip"), "packed"))
    for i = 1, 100 * SCALE do assert(love.filesystem.read(("packed/module%d.lua"):format(i))) end
  end
end

local function addBox(body, x, y) love.physics.newFixture(body, love.physics.newRectangleShape(x, y, 16, 16)) end

function tasks.map_bodies()
  local map, world = love.filesystem.load("map.lua")(), love.physics.newWorld()
  return function()
    local body = love.physics.newBody(world)
    for i, tile in ipairs(map.layers[1]) do
      if tile > 0 then addBox(body, (i - 1) % map.width * 16, math.floor((i - 1) / map.width) * 16) end
    end
  end
end

function tasks.shape_row()
  local world = love.physics.newWorld()
  return function()
    local body = love.physics.newBody(world)
    for i = 1, 2000 * SCALE do addBox(body, i * 16, 0) end
  end
end

love.errorhandler = print
timing.run(tasks, love.timer.getTime)
os.exit(0)
