-- A Lua module, built on the native one.
local checksum = require("checksum")

local vouchers = {}

---Whether a code, typed with any spaces and dashes, has the right check digit.
---@param code string
---@return boolean
function vouchers.isValid(code)
  local digits = code:gsub("[%s-]", "")
  return digits:match("^%d+$") ~= nil and checksum.luhn(digits)
end

return vouchers
