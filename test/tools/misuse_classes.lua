-- The engine's classes, from the signatures that `misuse` read: what each has, and what makes one. Signatures stay
-- strings until they are used, because a small heap makes the many full collections cheap.
local all = require "misuse_api"
local classes = { byName = {} }

local ENDS_THE_PROCESS = { "^MOAISim%.crash ", "^MOAISim%.exit " }
local NAMES_AN_ADDRESS = { " url%??=", " host%??=", " address%??=", " port%??=" }

local function matchesAny(signature, patterns)
  for _, pattern in ipairs(patterns) do
    if signature:find(pattern) then return true end
  end
  return false
end

local function constantsOf(classTable)
  local names, values = {}, {}
  for name, value in pairs(classTable) do
    if type(value) == "number" then names[#names + 1] = name end
  end
  table.sort(names)
  for index, name in ipairs(names) do values[index] = classTable[name] end
  return values
end

for _, class in ipairs(all) do
  classes.byName[class.name] = class
  class.table = class.is_global and _G[class.name] or nil
  class.constants = constantsOf(class.table or {})
  for index = #class.calls, 1, -1 do
    class.networked = class.networked or matchesAny(class.calls[index], NAMES_AN_ADDRESS)
    if matchesAny(class.calls[index], ENDS_THE_PROCESS) then table.remove(class.calls, index) end
  end
end

local function addAncestor(class, ancestor)
  if not ancestor then return end
  class.isA[ancestor.name] = true
  for _, base in ipairs(ancestor.bases) do addAncestor(class, classes.byName[base]) end
end

for _, class in ipairs(all) do
  class.isA = {}
  addAncestor(class, class)
end

local function gather(test)
  local found = {}
  for _, owner in ipairs(all) do
    for _, signature in ipairs(owner.calls) do
      if test(owner, signature) then found[#found + 1] = signature end
    end
  end
  return found
end

-- Its own and the inherited ones.
function classes.methodsOf(class)
  class.methods = class.methods or gather(function(owner, signature)
    return class.isA[owner.name] and signature:find("^%w+:")
  end)
  return class.methods
end

-- The calls, other than getters, that return the class or a descendant.
function classes.makersOf(class)
  class.makers = class.makers or gather(function(_, signature)
    local made = classes.byName[signature:match(" (%S+)")]
    return made and made.isA[class.name] and not signature:find("^%w+.get")
  end)
  return class.makers
end

function classes.read(signature)
  local owner, mark, name = signature:match("^(%w+)(.)(%S+)")
  local call = { class = classes.byName[owner], method = mark == ":", name = name, params = {} }
  for param, optional, kind in signature:gmatch(" ([%w_.]+)(%??)=(%S+)") do
    call.params[#call.params + 1] = { name = param, optional = optional == "?", type = kind }
  end
  return call
end

return classes
