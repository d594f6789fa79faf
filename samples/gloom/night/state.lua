---@class Night The night that is being played; `night.begin` fills it.
---@field hero MOAIProp2D
---@field walls MOAISolids
---@field random MOAIRandom
---@field ranks table<string, integer> how often each upgrade was chosen
---@field bag string[] the upgrades, in that order
---@field [string] any layers, and counts such as `health`, `gems`, `kills` and `seconds`
return {}
