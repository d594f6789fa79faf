-- A column of choices.

---@class MenuOptions
---@field x? number
---@field y number
---@field width? number
---@field selected? string the key that has the focus at first
---@field back? string what the back button chooses

---@param keys string[]
---@param options MenuOptions
---@return string key
local function run(keys, options)
  local menu = MOAIRenderMgr.addLayer():addPanel { width = options.width or 104 }
  menu:setLoc(options.x or 0, options.y)
  for _, key in ipairs(keys) do menu:addButton(key) end
  if options.selected then menu:find(options.selected):focus() end
  while true do
    local key = menu:wait() or options.back
    if key then return key end
  end
end

---Shows the translations of some keys, and returns the one that is chosen.
---@param keys string[]
---@param options MenuOptions
---@return string key
return function(keys, options) return MOAICoroutine.callInScope(run, keys, options) end
