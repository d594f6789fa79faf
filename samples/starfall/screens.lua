-- What is written over the world. Each screen is a layer, so one ease of its colour fades it all.
local art = require("art")
local stage = require("stage")

local screens = {}

local Ease = MOAIEaseType
local GOLD, ICE = "<c:ffcc5c>", "<c:c4e2ff>"

---@type table<MOAINode, MOAIEaseDriver>
local eases = {}

---Eases add up, so a node's new one must stop its last.
---@param node MOAINode
---@param ease MOAIEaseDriver
local function replaceEase(node, ease)
  if eases[node] then eases[node]:stop() end
  eases[node] = ease
end

---@param node MOAIProp
---@param opacity number
local function fade(node, opacity)
  replaceEase(node, node:seekColor(opacity, opacity, opacity, opacity, 0.45, Ease.EASE_IN))
end

---@param prop MOAIProp
---@param scale number
local function pop(prop, scale)
  prop:setScl(scale, scale, 1)
  replaceEase(prop, prop:seekScl(1, 1, 1, 0.5, Ease.EASE_IN))
end

---@return MOAILayer2D
local function newScreen()
  local layer = stage.newLayer()
  layer:setColor(0, 0, 0, 0)
  return layer
end

---@param layer MOAILayer2D
---@param text string
---@param size number
---@param y number
---@return MOAITextBox
local function addLine(layer, text, size, y)
  local label = art.newLabel(layer, text, size)
  label:setLoc(0, y)
  return label
end

---@param label MOAITextBox
local function pulse(label)
  MOAICoroutine.new():run(function()
    while true do
      MOAICoroutine.blockOnAction(label:seekColor(1, 1, 1, 0.6, 0.7, Ease.SOFT_SMOOTH))
      MOAICoroutine.blockOnAction(label:seekColor(1, 1, 1, 1, 0.7, Ease.SOFT_SMOOTH))
    end
  end)
end

local veil, play, title, pause, gameOver = newScreen(), newScreen(), newScreen(), newScreen(), newScreen()

local darkness = art.newPicture(veil, "sky", 2, 2)
darkness:setColor(0.04, 0.04, 0.16, 0.52)

local logo = art.newPicture(title, "logo", 704, 154)
logo:setLoc(0, 120)
addLine(title, ICE .. "SHOOT THE METEORS. CATCH THE STARS.", 19, 44)
local titleBest = addLine(title, "", 19, 208)
pulse(addLine(title, "PRESS SPACE OR CLICK", 28, -40))
local help = addLine(title, ("%sARROWS / MOUSE</> FLY    %sSPACE / CLICK</> FIRE    %sP</> PAUSE    %sM</> MUTE")
  :format(GOLD, GOLD, GOLD, GOLD), 15, 0)

addLine(pause, "PAUSED", 64, 40)
pulse(addLine(pause, ICE .. "PRESS P TO GO ON", 22, -30))

local headline = addLine(gameOver, "<c:ff7c6c>GAME OVER", 76, 130)
local finalScore = addLine(gameOver, "", 56, 35)
local verdict = addLine(gameOver, "", 22, -20)
pulse(addLine(gameOver, "PRESS SPACE OR CLICK TO FLY AGAIN", 22, -100))

local score = art.newLabel(play, "", 34, MOAITextBox.LEFT_JUSTIFY)
local multiplier = art.newLabel(play, "", 24, MOAITextBox.LEFT_JUSTIFY)
local wave = addLine(play, "", 20, 0)
local lives = {}
for index = 1, 3 do lives[index] = art.newSprite(play, art.Item.SHIP, 40) end

stage.onResize(function(halfWidth, halfHeight)
  darkness:setScl(halfWidth, halfHeight)
  help:setLoc(0, 15 - halfHeight)
  score:setLoc(20 - halfWidth, halfHeight - 32)
  multiplier:setLoc(20 - halfWidth, halfHeight - 66)
  wave:setLoc(0, halfHeight - 32)
  for index, life in ipairs(lives) do life:setLoc(halfWidth - 38 * index, halfHeight - 34) end
end)

---@param name string
---@param layers table<MOAILayer2D, boolean>
local function show(name, layers)
  screens.current = name
  for _, layer in ipairs({ veil, play, title, pause, gameOver }) do fade(layer, layers[layer] and 1 or 0) end
end

---@param best integer
function screens.showTitle(best)
  titleBest:setString(best > 0 and GOLD .. "BEST " .. best or "")
  logo:setScl(0.8, 0.8)
  logo:seekScl(1, 1, 1.5, Ease.EASE_IN)
  show("title", { [title] = true })
end

function screens.showPlay() show("play", { [play] = true }) end

function screens.showPause() show("pause", { [veil] = true, [play] = true, [pause] = true }) end

---@param points integer
---@param best integer
---@param isRecord boolean
function screens.showGameOver(points, best, isRecord)
  finalScore:setString(tostring(points))
  verdict:setString(isRecord and GOLD .. "A NEW BEST!" or ICE .. "BEST " .. best)
  pop(headline, 1.6)
  show("game over", { [veil] = true, [gameOver] = true })
end

local shown = {}

---@param status Status
function screens.setStatus(status)
  if status.score ~= shown.score then score:setString(("%06d"):format(status.score)) end
  if status.multiplier ~= shown.multiplier then
    multiplier:setString(GOLD .. "x" .. status.multiplier)
    pop(multiplier, 1.8)
  end
  if status.wave ~= shown.wave then
    wave:setString(ICE .. "WAVE " .. status.wave)
    pop(wave, 3)
  end
  if status.lives ~= shown.lives then
    for index, life in ipairs(lives) do fade(life, index <= status.lives and 1 or 0.2) end
  end
  shown.score, shown.multiplier, shown.wave, shown.lives = status.score, status.multiplier, status.wave, status.lives
end

return screens
