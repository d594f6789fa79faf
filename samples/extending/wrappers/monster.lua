-- A factory that decorates a prop. The result is still a MOAIProp2D wherever the engine takes one.

---@class Monster : MOAIProp2D
---@field health number
local Monster = {}

local prop = MOAIProp2D.getInterfaceTable()

---@param damage number
function Monster:hit(damage)
  self.health = math.max(self.health - damage, 0)
  self:setVisible(self.health > 0)
end

---Hides the engine's method and calls it: a monster stays above the ground.
---@param x number
---@param y number
function Monster:setLoc(x, y)
  prop.setLoc(self, x, math.max(y, 0))
end

---@param health number
---@return Monster
return function(health)
  local monster = MOAIProp2D.new() --[[@as Monster]]
  for name, method in pairs(Monster) do
    monster[name] = method
  end
  monster.health = health
  return monster
end
