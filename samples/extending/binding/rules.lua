-- luacheck: globals Money onSale rules stock sum

stock({ tea = 250, scone = 175 })
onSale(function(receipt) print("sold for " .. receipt) end)

rules = {}

---@param basket string[]
---@return Money price
---@return string remark
function rules.charge(basket)
  local price = sum(basket)
  if price.cents < 500 then return price, "no discount" end
  return price + Money.new(-50), "down from " .. tostring(price)
end
