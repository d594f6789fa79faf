local write = require "support.write"
local function collect() for _ = 1, 3 do collectgarbage() end end
for _, name in ipairs({ "a", "b", "c" }) do write(name .. ".dlg", name) end
local loads = {}
MOAIResourceMgr.setLoader("*.dlg", function(bytes, path)
  loads[#loads + 1] = path
  return { text = bytes }, 1000
end)
local function report()
  collect()
  print(MOAIResourceMgr.isLoaded("a.dlg"), MOAIResourceMgr.isLoaded("b.dlg"), MOAIResourceMgr.isLoaded("c.dlg"),
    MOAIResourceMgr.getUsage())
end

MOAIResourceMgr.setBudget(2000)
print(MOAIResourceMgr.get("a.dlg").text, MOAIResourceMgr.get("b.dlg") == MOAIResourceMgr.get("./b.dlg"))
MOAIResourceMgr.get("a.dlg")
MOAIResourceMgr.get("c.dlg")
report()

local held = MOAIResourceMgr.get("a.dlg")
MOAIResourceMgr.setBudget(0)
report()
print(held == MOAIResourceMgr.get("a.dlg"), table.concat(loads, " "))
MOAIResourceMgr.forget("a.dlg")
print(held == MOAIResourceMgr.get("a.dlg"))
