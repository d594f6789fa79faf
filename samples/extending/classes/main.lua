-- luacheck: globals Item Shop

local function stock(name, price, curse)
  local item = Item.new()
  item:setName(name)
  item:setPrice(price)
  item.curse = curse
  Shop.stock(item)
end

stock("lamp", 12, "wishes")
collectgarbage()

function Shop.onSale(item, price)
  print("sold", Shop.describe(item), price)
end

local lamp = assert(Shop.sell("lamp"))
print(lamp.curse, lamp:getPrice(3), Shop.getLastSold() == lamp)
