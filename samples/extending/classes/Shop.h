#pragma once

#include "Items.h"

// One for each context. Scripts call it with a dot, and C++ through Shop::Get().
class Shop : public virtual USLuaObject {
  DECL_LUA_SINGLETON(Shop)

  Shop() { RTTI_SINGLE(USLuaObject) }

  void RegisterLuaClass(USLuaState& state) override {
    state.Constant("SHELVES", kShelves);
    state.Function<&Shop::Stock>("stock", "Keeps an item until it is sold.", "item");
    state.Function<&Shop::Sell>("sell", "Hands over the item of that name.", "name");
    state.Function("getLastSold", "Returns the last item sold, as long as someone has it.",
                   [] { return Get().mLastSold.Get(); });
    state.Function<&Describe>("describe", "Returns the name of anything priced, if it has one.",
                              "thing");
  }

  void Stock(Item& item) {
    if (mStock.size() == kShelves) USRefuse("all {} shelves are taken", kShelves);
    mStock.emplace_back(&item);
  }

  USRef<Item> Sell(std::string_view name) {
    for (auto place = mStock.begin(); place != mStock.end(); ++place) {
      if ((*place)->GetName() != name) continue;
      USRef<Item> item = *place;
      mStock.erase(place);
      mLastSold = item.Get();
      // A field of the script's: Shop.onSale = function(item, price) ... end
      USLuaRef::GetGlobal("Shop")["onSale"].Call(item, item->GetPrice(1));
      return item;
    }
    return {};
  }

 private:
  static constexpr size_t kShelves = 8;

  // A cast across the diamond.
  static std::string Describe(Priced& thing) {
    const Named* named = thing.AsType<Named>();
    return named ? named->GetName() : "something";
  }

  std::vector<USRef<Item>> mStock;  // Keeps each item, and the script's fields in it.
  USWeak<Item> mLastSold;           // Keeps nothing, and turns null.
};
