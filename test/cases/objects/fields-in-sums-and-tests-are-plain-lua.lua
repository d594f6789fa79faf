-- origin: decided
-- Each expression on fields must give what it gives on locals, whatever the fields hold or where they are.
local object = {}
for _, event in ipairs { "__add", "__sub", "__mul", "__div" } do object[event] = function() return event end end
local values = { 0, 2, -3.5, 7, 0 / 0, 1 / 0, "2", "two", true, setmetatable({}, object), {} }
local holders = {
  function(a, b) return { a = a, b = b } end,
  function(a, b) return { b = b, other = 1, more = 2, a = a, last = 3 } end,
  function(a, b) return setmetatable({ a = a }, { __index = { b = b } }) end,
  function(a, b) return setmetatable({}, { __index = function(_, key) return key == "a" and a or b end }) end,
}
local bodies = {
  "return A + B", "return A - B", "return B - A", "return A * B", "return A / B", "return A - A * B",
  "return A < 2", "return 2 < A", "return A <= 2", "return 2 <= A", "return not (A >= 2)", "return A < 0 or B > 2",
  "local x = A if x < 2 then return x end return -x",
  "local x, y = A, B return y - x",
  "local x, y = A, B return (x - y) .. x .. y",
  "local x = B local y = A if x < 2 then return y end",
  "return (B ~= 2 and 5 or A) < 3",
  "return (B ~= 2 and 5 or A) - B",
}

local function outcome(succeeded, result) return succeeded and tostring(result):gsub("-nan", "nan") or "error" end

local agreed = 0
for _, body in ipairs(bodies) do
  local onFields = assert(loadstring("local t = ... " .. body:gsub("[AB]", { A = "t.a", B = "t.b" })))
  local onLocals = assert(loadstring("local A, B = ... " .. body))
  for _, hold in ipairs(holders) do
    for _, a in ipairs(values) do
      for _, b in ipairs(values) do
        local got, wanted = outcome(pcall(onFields, hold(a, b))), outcome(pcall(onLocals, a, b))
        assert(got == wanted, body)
        agreed = agreed + 1
      end
    end
  end
end
print(agreed)
