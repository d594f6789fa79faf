-- The metatable of a flock's agents. Their vectors are made on demand, as most behaviours read only some.
local temp = ...

return {
  ---@param agent table
  ---@param key any
  ---@return any
  __index = function(agent, key)
    if key == "position" then return temp(agent.x, agent.y) end
    if key == "velocity" then return temp(agent.vx, agent.vy) end
    if key == "heading" then return temp(agent.vx, agent.vy):normalized() end
  end,
}
