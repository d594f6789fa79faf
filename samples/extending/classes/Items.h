#pragma once

#include <uslua/uslua.h>

// A diamond: Named and Priced share one USLuaObject, and Item has both.

// Bound with hand-written methods, as classes for Moai are.
class Named : public virtual USLuaObject {
 public:
  Named() { RTTI_SINGLE(USLuaObject) }

  void RegisterLuaFuncs(USLuaState& state) override {
    state.Method("getName", "Returns the name.", LuaGetName).Takes("").Returns("string");
    state.Method("setName", "Sets the name.", LuaSetName).Takes("name: string").Returns("");
  }

  const std::string& GetName() const { return mName; }

 protected:
  std::string mName;

 private:
  static int LuaGetName(lua_State* L) {
    MOAI_LUA_SETUP(Named, "U")
    return state.Push(self->mName);
  }

  static int LuaSetName(lua_State* L) {
    MOAI_LUA_SETUP(Named, "US")
    self->mName = state.GetValue<std::string>(2, "");
    return 0;
  }
};

// Bound with the typed binder, which checks the arguments and knows their types.
class Priced : public virtual USLuaObject {
 public:
  Priced() { RTTI_SINGLE(USLuaObject) }

  void RegisterLuaFuncs(USLuaState& state) override {
    state.Method<&Priced::GetPrice>("getPrice", "Returns the price of so many.", Opt("count", 1));
    state.Method<&Priced::SetPrice>("setPrice", "Sets the price of one.", "price");
  }

  double GetPrice(size_t count) const { return mPrice * static_cast<double>(count); }
  void SetPrice(double price) {
    if (!(price >= 0)) USRefuse("a price cannot be {}", price);
    mPrice = price;
  }

 protected:
  double mPrice = 0;
};

class Item : public Named, public Priced {
  DECL_LUA_FACTORY(Item)

  Item() {
    RTTI_BEGIN
    RTTI_EXTEND(Named)
    RTTI_EXTEND(Priced)
    RTTI_END
  }

  void RegisterLuaFuncs(USLuaState& state) override {
    Named::RegisterLuaFuncs(state);
    Priced::RegisterLuaFuncs(state);
    state.Method("getContainer", "Returns the item that this one is in.",
                 [](Item& self) { return self.mContainer.Get(); });
    state.Method(
        "setContainer", "Puts the item in another.",
        [](Item& self, Item* container) { self.mContainer.Set(self, container); },
        Opt("container"));
  }

  void SerializeIn(USLuaState& state, USLuaDeserializer& /*serializer*/) override {
    mName = state.GetField<std::string>(-1, "name", "");
    mPrice = state.GetField(-1, "price", 0.0);
  }

  void SerializeOut(USLuaState& state, USLuaSerializer& /*serializer*/) override {
    state.SetField(-1, "name", mName);
    state.SetField(-1, "price", mPrice);
  }

 private:
  // Between objects, so that a cycle is collected.
  USLuaMember<Item> mContainer;
};
