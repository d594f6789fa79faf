-- Working set-ups for misuse.lua to spoil, since random calls seldom build one. A class needs none to be tested.
-- Each gets `keep`, which offers an object to the calls and returns it, a callback that makes calls, and the layer.
local pick = require("misuse_values").pick
local scenes = {}

local function scene(patterns, build) scenes[#scenes + 1] = { patterns = patterns, build = build } end

local function newDeck(keep, class)
  local texture, deck = keep(MOAITexture.new()), keep(class.new())
  texture:load("tiles.png")
  deck:setTexture(texture)
  return deck
end

local function newProp(keep, layer, deck, class)
  local prop = keep((class or MOAIProp).new())
  prop:setDeck(deck)
  layer:insertProp(prop)
  return prop
end

scene({ "Action", "Timer", "Anim", "Ease", "Node", "Transform", "Coroutine", "Color" }, function(keep, callback)
  local curve, anim, node = keep(MOAIAnimCurve.new()), keep(MOAIAnim.new()), keep(MOAIScriptNode.new())
  local parent, child = keep(MOAITransform.new()), keep(MOAITransform.new())
  curve:reserveKeys(2)
  curve:setKey(1, 0, 0)
  curve:setKey(2, 0.05, 9)
  anim:reserveLinks(1)
  anim:setLink(1, curve, parent, MOAITransform.ATTR_X_LOC)
  anim:setCurve(curve)
  anim:setMode(MOAITimer.LOOP)
  anim:setListener(MOAITimer.EVENT_TIMER_KEYFRAME, callback)
  anim:start()
  child:setParent(parent)
  node:setNodeLink(child)
  node:setCallback(callback)
  keep(child:moveLoc(1, 1, 1, 0.1)):setListener(MOAIAction.EVENT_STOP, callback)
end)

scene({ "Grid", "Deck", "Path", "Prop", "Partition", "Layer" }, function(keep, _, layer)
  local deck, grid, finder = newDeck(keep, MOAITileDeck2D), keep(MOAIGrid.new()), keep(MOAIPathFinder.new())
  deck:setSize(2, 2)
  grid:setSize(4, 4, 8, 8)
  grid:fill(1)
  newProp(keep, layer, deck):setGrid(grid)
  finder:setGraph(grid)
  finder:init(1, 16)
end)

scene({ "TileMap" }, function(keep, _, layer)
  local map = keep(assert(MOAITileMap.load(pick { "level.tmx", "infinite-hexagons.tmj" })))
  map:insertProps(layer)
  keep(map:getDeck())
  keep(map:getLayer("b"))
  keep(keep(map:getLayer("a")):getGrid())
  keep(map:addBodies(keep(MOAIBox2DWorld.new()), "a")[1])
end)

scene({ "Sprite", "Prop" }, function(keep, callback, layer)
  local prop = newProp(keep, layer, keep(assert(MOAISpriteDeck.load("aseprite.json"))))
  keep(prop:playClip("a")):setListener(MOAITimer.EVENT_TIMER_KEYFRAME, callback)
end)

scene({ "Mesh", "Vertex", "Index", "Shader" }, function(keep, _, layer)
  local format, buffer = keep(MOAIVertexFormat.new()), keep(MOAIVertexBuffer.new())
  format:declareCoord(1, MOAIVertexFormat.GL_FLOAT, 2)
  buffer:setFormat(format)
  buffer:reserveVerts(3)
  buffer:writeFloat(0, 0, 9, 0, 0, 9)
  buffer:bless()
  local mesh, shader = newDeck(keep, MOAIMesh), keep(MOAIShader.new())
  shader:setVertexAttribute(1, "a")
  shader:load("attribute vec4 a; uniform mat4 b; void main() { gl_Position = a * b; }",
    "void main() { gl_FragColor = vec4(1.0); }")
  mesh:setVertexBuffer(buffer)
  mesh:setPrimType(MOAIMesh.GL_TRIANGLES)
  newProp(keep, layer, mesh):setShader(shader)
end)

scene({ "Text[^u]", "Font", "Glyph" }, function(keep, _, layer)
  local font, style, box = keep(MOAIFont.new()), keep(MOAITextStyle.new()), keep(MOAITextBox.new())
  font:load("font.ttf")
  style:setFont(font)
  style:setSize(12)
  box:setStyle(style)
  box:setRect(-30, -30, 30, 30)
  box:setString("some words that wrap, שלום")
  layer:insertProp(box)
end)

scene({ "Text[^u]", "Label", "Icon", "Font", "Glyph", "InputMgr" }, function(keep, callback, layer)
  local font = keep(MOAIFont.new())
  font:loadFromBMFont("blocks.fnt")
  MOAIInputMgr.bindButton("a", "space", "pad.a")
  MOAITextBox.defineEffect("own", callback)
  for _, each in ipairs({ font, MOAIFont.getDefault() }) do
    local label = keep(layer:addText("<own>A<icon:a></><pause:0.02><cue:b><wave>B <action:a></> שלום", 0, 0, {
      font = each, markup = true, width = 60, speed = 200, outline = "#000", shadow = "#000", shadowBlur = 2,
      icons = { keep(MOAISpriteDeck.load("aseprite.json")), b = "quad.png" },
    }))
    label:setListener(MOAITextBox.EVENT_GLYPH, callback)
    label:setListener(MOAITextBox.EVENT_CUE, callback)
    label:spool()
  end
end)

scene({ "Particle" }, function(keep, _, layer)
  local system = newProp(keep, layer, newDeck(keep, MOAIGfxQuad2D), MOAIParticleSystem)
  local state, script = keep(MOAIParticleState.new()), keep(MOAIParticleScript.new())
  local emitter = keep(MOAIParticleTimedEmitter.new())
  script:sprite()
  state:setRenderScript(script)
  state:pushForce(keep(MOAIParticleForce.new()))
  system:reserveParticles(16, 4)
  system:reserveSprites(16)
  system:reserveStates(1)
  system:setState(1, state)
  system:start()
  emitter:setSystem(system)
  emitter:setFrequency(0.01)
  emitter:start()
end)

scene({ "Box2D" }, function(keep, callback, layer)
  local world = keep(MOAIBox2DWorld.new())
  world:setGravity(0, -10)
  world:start()
  layer:setBox2DWorld(world)
  local ground = keep(world:addBody(MOAIBox2DBody.STATIC))
  keep(ground:addRect(-20, -2, 20, 0))
  for x = 1, 4 do
    local body = keep(world:addBody(MOAIBox2DBody.DYNAMIC, x, 0.5))
    local fixture = keep(body:addCircle(0, 0, 1))
    fixture:setDensity(1)
    fixture:setCollisionHandler(callback, MOAIBox2DArbiter.ALL)
    body:resetMassData()
    if x > 2 then keep(world:addRevoluteJoint(ground, body, x, 0)) end
  end
end)

scene({ "^MOAICp" }, function(keep, callback, layer)
  local space = keep(MOAICpSpace.new())
  space:setGravity(0, -10)
  space:start()
  layer:setCpSpace(space)
  local ground = keep(space:getStaticBody())
  space:insertPrim(keep(ground:addRect(-20, -2, 20, 0)))
  space:setCollisionHandler(0, 0, MOAICpSpace.ALL, callback)
  for x = 1, 4 do
    local body = keep(MOAICpBody.new(1, 1))
    body:setPos(x, 0.5)
    space:insertPrim(body)
    space:insertPrim(keep(body:addCircle(1)))
    if x > 2 then space:insertPrim(keep(MOAICpConstraint.newPivotJoint(ground, body, x, 0))) end
  end
end)

scene({ "Solids", "Mover", "FlowField", "Flock", "^MOAITrigger" }, function(keep, callback, layer)
  local solids, grid, flock = keep(MOAISolids.new()), keep(MOAIGrid.new()), keep(MOAIFlock.new())
  local deck = newDeck(keep, MOAIGfxQuad2D)
  local hero, platform = newProp(keep, layer, deck), newProp(keep, layer, deck)
  grid:setSize(4, 4, 8, 8)
  grid:setRow(1, 1, 0, 1, 1)
  solids:addGrid(grid, -16, -16)
  solids:addMap(keep(assert(MOAITileMap.load("level.tmx"))), "a")
  solids:addProp(platform, { width = 8, height = 1, offset = { 0, -1 } })
  platform:setListener(MOAIProp.EVENT_UPDATE, callback)
  keep(solids:newMover(hero)):move(0, -1, 1)
  flock:addAgent(newProp(keep, layer, deck))
  flock:addBehavior(keep(MOAIFlowField.new(solids)):follow(hero))
  flock:setSolids(solids)
  flock:start()
  keep(layer:addTrigger { at = hero, radius = 4, onEnter = callback, onExit = callback })
end)

scene({ "Tween" }, function(keep, callback)
  local target = setmetatable({}, { __index = { a = 0 }, __newindex = callback })
  keep(MOAIEaseDriver.tween(target, { a = 1 }, 0.1, math.sqrt)):setListener(MOAIAction.EVENT_STOP, callback)
end)

scene({ "Untz", "Volume", "SoundWatcher" }, function(keep, callback)
  MOAIUntzSystem.initialize()
  local sound, bus = keep(MOAIUntzSound.new()), keep(MOAIUntzBus.new())
  bus:setBus(keep(MOAIUntzBus.new()))
  sound:setBus(bus)
  bus:setReverb(0.5)
  sound:load("tone.ogg", false)
  sound:setPlace(keep(MOAITransform.new()))
  sound:setListener(MOAIUntzSound.EVENT_END, callback)
  sound:play()
end)

scene({ "Stream", "Hash", "Data" }, function(keep)
  local stream = keep(MOAIMemStream.new())
  stream:open()
  keep(MOAIStreamWriter.new()):openDeflate(stream)
  keep(MOAIStreamReader.new()):openBase64(stream)
end)

scene({ "Image", "Texture" }, function(keep, _, layer)
  keep(MOAIImage.new()):load("quad.png")
  newProp(keep, layer, newDeck(keep, MOAIGfxQuad2D))
end)

scene({ "Sensor", "Input" }, function(keep, callback)
  local device, phone = keep(MOAIInputMgr.device), keep(MOAIInputMgr.phone)
  for _, name in ipairs { "keyboard", "pointer", "mouseLeft", "mouseWheel", "touch" } do
    keep(device[name]):setCallback(callback)
  end
  for _, name in ipairs { "compass", "joystick", "level", "location" } do keep(phone[name]):setCallback(callback) end
  keep(MOAIInputMgr.bindButton("a", "a", "mouseLeft", "pad.a")):setCallback(callback)
  keep(MOAIInputMgr.bindVector("b", "wasd", "pad.leftStick")):setCallback(callback)
  MOAIInputMgr.captureControl(callback)
end)

scene({ "Trigger", "Input" }, function(keep, callback)
  local pad = keep(MOAIInputMgr.getGamepad())
  for _, name in ipairs(pad and { "leftTrigger", "leftStick", "a" } or {}) do keep(pad[name]):setCallback(callback) end
end)

scene({ "Resource" }, function(keep, callback)
  MOAIResourceMgr.setLoader("*.po", callback)
  keep(MOAIResourceMgr.get("level.tmx"))
  keep(MOAIResourcePackage.new({ "*.po", "q*.png", "tone.*", "pack.zip/**" })):load()
end)

scene({ "Flow", "ScriptNode" }, function(keep, callback)
  MOAIScriptNode.define("a", { a = "number", b = "object" }, callback, { c = "number" })
  local first, second = keep(MOAIScriptNode.create("a", { a = 1 })), keep(MOAIScriptNode.create("a"))
  second:setAttrLink("a", first, "c")
  first:setTrigger("a")
  first:setSignal("b")
end)

scene({ "Flow", "Flock", "Event[ML]", "ScriptAction" }, function(keep, callback, layer)
  local flock = keep(MOAIFlock.new())
  for _ = 1, 3 do flock:addAgent(newProp(keep, layer)) end
  flock:start()
  keep(MOAIEventMgr.addListener("a", callback))
  keep(MOAIScriptAction.new({ onUpdate = callback })):start()
end)

scene({ "TileMap", "Sprite" }, function(keep, callback, layer)
  local content, world = require "misuse_content", keep(MOAIBox2DWorld.new())
  local map, deck = keep(content.loadMap()), keep(content.loadAtlas())
  map:insertProps(layer)
  map:addBodies(world, "a")
  map:getLayer("b"):setExpandForSort(true)
  map:getLayer("b"):forceUpdate()
  for _, prop in ipairs({ layer:getPartition():propList() }) do
    if prop:getClassName() == "MOAITileMapStrip" then keep(prop) end
  end
  keep(map:getDeck())
  keep(keep(map:getLayer("b")):getGrid())
  keep(newProp(keep, layer, deck):playClip("a")):setListener(MOAITimer.EVENT_TIMER_KEYFRAME, callback)
end)

scene({ "Layer", "Camera", "Label", "Effect", "UntzSystem" }, function(keep, callback)
  local camera = keep(MOAICamera2D.new())
  local layer = keep(MOAIRenderMgr.addLayer(camera))
  local sprite = keep(layer:addSprite("quad.png"))
  keep(layer:addText("a label", 0, 0, { shadow = "#000", width = 40 })):setParent(sprite)
  keep(layer:addEffect("fountain.pex")):setListener(MOAIAction.EVENT_STOP, callback)
  keep(camera:follow(sprite, { lag = 0.1, bounds = { -50, -50, 50, 50 } })):setListener(MOAIAction.EVENT_STOP, callback)
  keep(camera:shake(2, 1))
  keep(MOAIUntzSystem.playMusic("tone.ogg"))
end)

local WIDGETS = {
  "Widget", "Panel", "Theme", "MOAIList", "Tabs", "MOAIButton$", "Toggle", "MOAIBar", "Slider", "Choice", "TextField",
  "Binding", "MOAITouch[BC]", "TouchStick", "Dialog", "ScreenKeyboard",
}
scene(WIDGETS, function(keep, callback, layer)
  MOAIInputMgr.bindButton("a", "a", "pad.a")
  MOAIInputMgr.bindVector("b", "wasd")
  local menu = keep(layer:addPanel { anchor = "fill", data = {}, onChange = callback, onFinish = callback })
  local field = keep(menu:addField("text", { id = "a", onSubmit = callback }))
  keep(menu:addButton("a", { onClick = callback, onDraw = callback, icon = "aseprite.json#a", tooltip = "b" }))
  keep(menu:addSlider("a", { id = "b", onCommand = callback }))
  keep(menu:addBinding("a", "a", { onConflict = callback }))
  keep(menu:addChoice("a", { options = { "a", "b" }, onPointer = callback }))
  keep(menu:addList(1000, function(row) callback(keep(row):addToggle("a")) end, { rows = 2 }))
  local page = keep(keep(menu:addTabs { onSelect = callback }):addTab("a", { columns = 2 }))
  keep(page:addToggle("a"))
  keep(page:addBar())
  keep(page:addImage("quad.png"))
  keep(layer:addStick("b", { always = true }))
  keep(layer:addTouchButton("a", { always = true }))
  keep(menu:addDialog("a", { onFinish = callback, modal = pick { true, false } }))
  keep(field:openKeyboard()):setVisible(pick { true, false })
  keep(MOAITheme.new { panel = { image = "quad.png", border = 1 } })
end)

scene({ "Canvas", "Pass", "Fragment", "Transition", "Flash", "MOAIShape", "Trail", "Light", "Occluder", "RenderMgr" },
  function(keep, callback)
    local file = assert(io.open("tint.glsl", "w"))
    file:write("uniform vec3 a; uniform float b[2]; uniform sampler2D c;",
      "void main() { gl_FragColor = texture2D(c, a.xy) * b[1]; }")
    file:close()
    local canvas = keep(pick { true, false } and MOAIRenderMgr.addCanvas(32, 24) or MOAIRenderMgr.addCanvas())
    local layer, lights = keep(canvas:addLayer()), keep(canvas:addLights())
    local sprite = keep(layer:addSprite("quad.png"))
    sprite:setShader(keep(MOAIShader.fromFile("tint.glsl", { c = "tiles.png" })))
    sprite:setMask(keep(layer:addPolygon({ 0, 0, 9, 0, 2, 2, 0, 9 })))
    sprite:moveLoc(20, 0, 1)
    keep(sprite:flash("#fff", 1)):setListener(MOAIAction.EVENT_STOP, callback)
    keep(layer:addLine({ 0, 0, 9, 0, 0, 9 }, "#fff", { width = 3 }))
    keep(layer:addRoundedRect(0, 0, 9, 9, 2))
    keep(layer:addTrail(sprite)):setListener(MOAIAction.EVENT_STOP, callback)
    keep(canvas:addPass(pick { "bloom", "blur", "grade", "vignette", "crt", "tint.glsl" }))
    lights:setNormalMap("quad.png", "tiles.png")
    keep(lights:addLight(-5, 0, 30, "#fff", { cone = 200 }))
    keep(lights:addOccluder(sprite, { radius = 2 }))
    keep(lights:addOccluders(keep(assert(MOAITileMap.load("level.tmx"))), "a"))
    keep(lights:addOccluders({ { 3, -9, 3, 9 } }))
    keep(MOAIRenderMgr.transition(pick { "wipe", "tint.glsl" }, 1)):setListener(MOAIAction.EVENT_STOP, callback)
  end)

return scenes
