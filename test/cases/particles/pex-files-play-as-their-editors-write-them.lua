-- Other spellings, embedded pictures, either direction of y, and blending by destination alpha.
-- frames: 120
-- origin: decided
local canvas, content = require "support.canvas", require "support.content"
local layer = canvas.open()

local function write(name, elements)
  return content.write(name, [[<particleEmitterConfig><maxParticles value="20"/><duration value="0"/>
    <particleLifeSpan value="1"/><startParticleSize value="16"/><finishParticleSize value="16"/>
    <startColor red="1" green="1" blue="1" alpha="1"/><finishColor red="1" green="1" blue="1" alpha="1"/>
    <blendFuncSource value="1"/><blendFuncDestination value="771"/>]] .. elements .. "</particleEmitterConfig>")
end

local function embed(bytes)
  return ('<texture name="absent.png" data="%s"/>'):format(MOAIDataBuffer.base64Encode(bytes))
end

-- Prints the colours above the centre, at it, and below it.
local function look(name, elements, flipY)
  local effect = layer:addEffect(write(name, elements), 0, 0, flipY)
  content.wait(5)
  local image = canvas.nextFrame()
  print(name, canvas.colorAt(image, 32, 12) .. canvas.colorAt(image, 32, 32) .. canvas.colorAt(image, 32, 52))
  effect:stop()
end

-- getSize is 4, and one more for each setting that varies.
for _, name in ipairs { "FinishParticleSizeVariance", "finishParticleSizeVariance", "particleLifespanVariance",
  "particleLifeSpanVariance", "minRadiusVariance" } do
  print(name, MOAIParticlePexPlugin.load(write("size.pex", ('<%s value="0.5"/>'):format(name))):getSize())
end
print(MOAIParticlePexPlugin.load(content.write("life.pex", '<a><particleLifespan value="3"/></a>')):getLifespan())

content.paint("green.png", 4, "g")
content.paint("red.png", 4, "r")
local file = assert(io.open("green.png", "rb"))
local png = file:read("*a")
file:close()
-- One blue pixel, and then its tags: the size, the bits, RGB, where the pixel is, and the samples.
local tiff = "MM\0*\0\0\0\12\0\0\255\0\0\6"
for _, tag in ipairs { { 0, 1 }, { 1, 1 }, { 2, 8 }, { 6, 2 }, { 17, 8 }, { 21, 3 } } do
  tiff = tiff .. string.char(1, tag[1], 0, 3, 0, 0, 0, 1, 0, tag[2], 0, 0)
end
MOAILogMgr.openFile("log.txt")
MOAIParticlePexPlugin.load(write("cut.pex", embed(tiff:sub(1, 30)) .. '<trails value="2"/><wind value="0"/>'))
MOAILogMgr.closeFile()
for line in io.lines("log.txt") do print(line:match('"cut.pex".*')) end

local UP = '<angle value="90"/><speed value="200"/>'
MOAICoroutine.new():run(function()
  look("png.pex", embed(MOAIDataBuffer.deflate(png, 6, 15)))
  look("tiff.pex", embed(tiff))
  look("file-first.pex", embed(png):gsub("absent", "art/red"), nil)
  look("up.pex", UP)
  look("flipped-by-file.pex", UP .. '<yCoordFlipped value="-1"/>')
  look("flipped-by-call.pex", UP, true)
  look("destination-alpha.pex", '<blendFuncSource value="772"/>')
  look("only-variance.pex", '<duration value="-1"/><maxParticles value="500"/>'
    .. '<particleLifeSpan value="0"/><particleLifespanVariance value="1"/>')
end)
