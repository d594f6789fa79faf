-- The numbers to tune. `graveyard` and `play` add the layers and counts of the night that is being played.
local night = {
  DAWN = 300,
  MOST_FOES = 2200,
  GIFTS = { "power", "volley", "haste", "pierce", "wisp", "boots", "magnet", "heart" },
  FOES = { -- A kind rises from its second on, as often as its share says.
    { clip = "slime", from = 0, share = 30, health = 9, speed = 24, radius = 5, bite = 6, gems = 1 },
    { clip = "bat", from = 20, share = 20, health = 6, speed = 48, radius = 4, bite = 4, gems = 1 },
    { clip = "skeleton", from = 80, share = 12, health = 30, speed = 32, radius = 5, bite = 10, gems = 2 },
    { clip = "ghost", from = 150, share = 25, health = 18, speed = 42, radius = 5, bite = 8, gems = 1 },
    { clip = "reaper", from = 100, share = 0.2, health = 400, speed = 44, radius = 10, bite = 25, gems = 25 },
  },
}

function night.getPressure() return 3 + (night.seconds / 45) ^ 2 end
function night.getPrice() return math.floor(4 + 2 * #night.bag + (#night.bag) ^ 2 / 3) end
function night.getFullHealth() return 100 + 25 * night.ranks.heart end

---@type fun(layer: MOAILayer2D, clip: string, x: number, y: number): MOAIProp2D
function night.add(layer, clip, x, y)
  local prop = layer:addSprite("art/sheet.json", x, y)
  prop:playClip(clip)
  return prop
end

return night
