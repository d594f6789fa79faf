-- The sample's pictures, drawn with MOAIDraw so that it needs no image files.
local art = {}

local function picture(draw)
  local deck = MOAIScriptDeck.new()
  deck:setRect(-48, -48, 48, 48)
  deck:setDrawCallback(draw)
  return deck
end

local function pen(r, g, b, opacity)
  opacity = opacity or 1
  MOAIGfxDevice.setPenColor(r * opacity, g * opacity, b * opacity, opacity)
end

local function box(r, g, b, ...)
  pen(r, g, b)
  MOAIDraw.fillRect(...)
end

local function disc(r, g, b, x, y, radius)
  pen(r, g, b)
  MOAIDraw.fillCircle(x, y, radius, 24)
end

local function glow(r, g, b, radius)
  pen(r, g, b, 0.045)
  for ring = 1, 12 do MOAIDraw.fillCircle(0, 0, radius * ring / 12, 32) end
end

art.floor = picture(function()
  box(0.09, 0.09, 0.13, -24, -24, 24, 24)
  box(0.16, 0.16, 0.22, -23, -23, 23, 23)
  box(0.19, 0.19, 0.26, -23, 21, 23, 23)
end)

art.wall = picture(function()
  box(0.22, 0.19, 0.24, -24, -24, 24, 24)
  for course, joint in ipairs { -8, 10, -8 } do
    local y = course * 16 - 40
    for _, span in ipairs { { -23, joint - 1 }, { joint + 1, 23 } } do
      box(0.44, 0.39, 0.43, span[1], y + 1, span[2], y + 15)
      box(0.54, 0.48, 0.51, span[1], y + 13, span[2], y + 15)
    end
  end
end)

-- The parts of one mechanism share a colour.
local function mechanism(r, g, b)
  return {
    door = picture(function()
      box(r / 2, g / 2, b / 2, -10, -48, 10, 0)
      for y = -46, -10, 12 do box(r, g, b, -8, y, 8, y + 9) end
    end),
    lever = picture(function()
      box(0.7, 0.7, 0.75, 0, -2, 26, 2)
      disc(r, g, b, 28, 0, 7)
    end),
    lamp = picture(function()
      glow(r, g, b, 48)
      disc(r, g, b, 0, 0, 8)
      disc(1, 1, 1, 0, 0, 4)
    end),
  }
end
art.mechanisms = { a = mechanism(1, 0.36, 0.28), b = mechanism(0.25, 0.7, 1), c = mechanism(0.45, 0.95, 0.4) }

art.leverBase = picture(function()
  disc(0.5, 0.5, 0.58, 0, 0, 8)
  box(0.38, 0.38, 0.46, -16, -9, 16, 0)
end)

art.socket = picture(function()
  disc(0.62, 0.58, 0.6, 0, 0, 11)
  disc(0.1, 0.1, 0.12, 0, 0, 8)
end)

art.gem = picture(function()
  glow(1, 0.8, 0.3, 48)
  pen(1, 0.7, 0.15)
  MOAIDraw.fillFan(0, -16, 17, 4, -17, 4)
  pen(1, 0.92, 0.55)
  MOAIDraw.fillFan(-17, 4, 17, 4, 9, 13, -9, 13)
end)

art.hero = picture(function()
  glow(1, 0.9, 0.7, 40)
  disc(0.98, 0.93, 0.82, 0, 0, 14)
  for _, x in ipairs { -4, 6 } do disc(0.1, 0.1, 0.15, x, 3, 2.5) end
end)

return art
