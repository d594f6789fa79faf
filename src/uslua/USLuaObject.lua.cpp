#include "uslua/USLuaChain.h"
#include "uslua/uslua.h"

namespace {

// Pins are counted among the slots, under the pinned handle.
void CountPin(USLuaObject& self, USLuaObject& pinned, int change) {
  const USLuaScope state;
  if (!USLuaRuntime::Get().GetObjects().PushSlotTable(state, self)) return;
  if (!pinned.PushLuaUserdata(state)) return;
  lua_pushvalue(state, -1);
  lua_rawget(state, -3);
  const lua_Integer count = lua_tointeger(state, -1) + change;
  lua_pop(state, 1);
  if (count > 0) {
    lua_pushinteger(state, count);
  } else {
    lua_pushnil(state);
  }
  lua_rawset(state, -3);
}

USLuaPushed GetRefTable(USLuaObject& /*self*/, USLuaArgs args) {
  tuff::chain::PushExposedRefTable(args.state, 1);
  return {1};
}

void SetFinalizer(USLuaObject& self, USLuaValue finalizer) {
  USLuaRuntime::Get().GetObjects().SetFinalizer(finalizer.state, self, finalizer.index);
}

void SetInterface(USLuaObject& self, USLuaTable members) {
  if (!self.PushInstanceTable(members.state)) return;
  lua_pushvalue(members.state, members.index);
  lua_setmetatable(members.state, -2);
}

}  // namespace

void USLuaObject::RegisterLuaFuncs(USLuaState& state) {
  state.Method<&GetRefTable>("getRefTable", "Returns the instance's own metatable.", kUSLuaStack)
      .Returns("table");
  state.Method<&SetFinalizer>("setFinalizer",
                              "Sets a function to call, or a string to print, on collection.",
                              Opt("finalizer"));
  state.Method<&SetInterface>("setInterface", "Replaces the metatable of the instance's fields.",
                              "interface");
  state.Method(
      "setMembers", "Replaces the table of the instance's fields.",
      [](USLuaObject& self, USLuaTable table) { self.SetInstanceTable(table.state, table.index); },
      "members");
  state.Method(
      "pin", "Keeps another object alive as long as this one; pins are counted.",
      [](USLuaObject& self, USLuaObject& other) { CountPin(self, other, 1); }, "object");
  state.Method(
      "unpin", "Takes back one pin.",
      [](USLuaObject& self, USLuaObject& other) { CountPin(self, other, -1); }, "object");
}
