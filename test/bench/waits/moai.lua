-- What a player waits for, in Tuff. test/tools/waits makes the files, and main.lua has the same tasks for LOVE.
local timing = require "timing"
local tasks, eachFile, SCALE = {}, timing.eachFile, timing.SCALE

local function get(path) return assert(MOAIResourceMgr.get(path)) end
local function on(make, work)
  return function()
    local input = make()
    return function() assert(work(input)) end
  end
end
local function text() return timing.read("records.json") end
local function digest(opener)
  return on(text, function(bytes)
    local writer = MOAIHashWriter.new()
    writer[opener](writer)
    writer:write(bytes)
    return writer:getHashHex()
  end)
end

tasks.png = eachFile(2, "large%d.png", get)
tasks.png_small = eachFile(200, "small%d.png", get)
tasks.jpeg = eachFile(2, "large%d.jpg", get)
tasks.ogg = eachFile(20, "effect%d.ogg", get)
tasks.wav = eachFile(20, "effect%d.wav", get)
tasks.music = eachFile(2, "music%d.ogg", function(path) get(path):play() end)
tasks.scripts = eachFile(100, "module%d", require)
tasks.atlas = on(os.time, function() return get("atlas.json") end)
tasks.map = on(os.time, function() return get("map.tmx") end)
tasks.json_read = on(text, MOAIJsonParser.decode)
tasks.json_write = on(timing.records, MOAIJsonParser.encode)
tasks.save_write = on(timing.records, function(records) return MOAISaveData.write("slot", records) end)
tasks.save_read = on(function() MOAISaveData.write("slot", timing.records()) return "slot" end, MOAISaveData.read)
tasks.deflate = on(text, function(bytes) return MOAIDataBuffer.inflate(MOAIDataBuffer.deflate(bytes, 6)) end)
tasks.base64 = on(text, function(bytes) return MOAIDataBuffer.base64Decode(MOAIDataBuffer.base64Encode(bytes)) end)
tasks.md5, tasks.sha256 = digest("openMD5"), digest("openSHA256")

function tasks.png_write()
  local image = MOAIImage.new()
  image:load("large1.png")
  return function()
    for i = 1, SCALE do image:writePNG("written" .. i .. ".png") end
  end
end

function tasks.voices()
  local sound = get("effect1.ogg")
  return function()
    for _ = 1, 100 * SCALE do sound:playVoice() end
  end
end

function tasks.font()
  return function()
    local font = get("font.ttf")
    for size = 1, 5 * SCALE do font:preloadGlyphs(timing.LETTERS, 12 + size / SCALE * 8) end
  end
end

function tasks.zip()
  return function()
    assert(MOAIFileSystem.mountVirtualDirectory("packed", "modules.zip"))
    for i = 1, 100 * SCALE do timing.read(("packed/module%d.lua"):format(i)) end
  end
end

function tasks.map_bodies()
  local map, world = get("map.tmx"), MOAIBox2DWorld.new()
  world:setUnitsToMeters(1 / 30)
  return function() assert(#map:addBodies(world, "1") > 0) end
end

function tasks.shape_row()
  local space = MOAICpSpace.new()
  space:start()
  return function()
    for i = 1, 2000 * SCALE do space:insertPrim(space:getStaticBody():addRect(i * 16, 0, i * 16 + 16, 16)) end
    assert(space:shapeForPoint(24, 8))
  end
end

MOAISim.openWindow("waits", 64, 64)
MOAIUntzSystem.initialize()
timing.run(tasks, require("socket").gettime)
