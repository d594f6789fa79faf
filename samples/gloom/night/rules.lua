-- The numbers to tune.
return {
  DAWN = 300,
  MOST_FOES = 2200,
  UPGRADES = { "power", "volley", "haste", "pierce", "wisp", "boots", "magnet", "heart" },
  FOES = { -- Each kind rises from its second on.
    { clip = "slime", from = 0, health = 9, speed = 24, radius = 5, bite = 6, gems = 1 },
    { clip = "bat", from = 25, health = 6, speed = 48, radius = 4, bite = 4, gems = 1 },
    { clip = "skeleton", from = 80, health = 34, speed = 32, radius = 5, bite = 10, gems = 2 },
    { clip = "ghost", from = 150, health = 22, speed = 40, radius = 5, bite = 8, gems = 1, passesWalls = true },
    { clip = "reaper", from = math.huge, health = 450, speed = 44, radius = 10, bite = 25, gems = 25, passesWalls = true },
  },
  foesASecond = function(seconds) return 2.5 + (seconds / 45) ^ 2 end, ---@type fun(seconds: number): number
  cost = function(level) return math.floor(4 + 2 * level + level ^ 2 / 3) end, ---@type fun(level: integer): integer
  toughness = function(ranks) return 100 + 25 * ranks.heart end, ---@type fun(ranks: table): number
}
