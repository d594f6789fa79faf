#include "uslua/USLuaState.h"

#include "uslua/USLuaRuntime.h"

void USLuaReserveStack(lua_State* L, size_t count) {
  constexpr size_t kLargest = 1000000;  // Above any Lua's limit, and safe as an int.
  if (count > kLargest || lua_checkstack(L, static_cast<int>(count) + LUA_MINSTACK) == 0) {
    USRefuse("{} values do not fit on Lua's stack", count);
  }
}

std::string USLuaState::Describe(int index) const {
  if (const USLuaHandle* handle = USLuaHandle::At(mState, index)) {
    return (handle->object ? "" : "a collected ") + handle->type->GetName();
  }
  if (IsType(index, LUA_TNUMBER)) return fmt::format("the number {}", lua_tonumber(mState, index));
  return IsNil(index) ? "nil" : luaL_typename(mState, index);
}

void USLuaState::RefuseValue(int index, std::string_view expected) const {
  USRefuse(USLogId::ParamTypeMismatch, "expected a {}, got {}", expected, Describe(index));
}

bool USLuaState::DebugCall(int argCount, int resultCount) const {
  return USLuaRuntime::Get().Call(mState, argCount, resultCount);
}

void USLuaState::Method(const char* name, const char* doc, lua_CFunction handWritten) {
  USLuaClass& owner = GetRegistering();
  owner.AddMethod(mState, {owner, name, doc, Receiver::FirstArgument, handWritten}, false);
}

void USLuaState::Function(const char* name, const char* doc, lua_CFunction handWritten) {
  USLuaClass& owner = GetRegistering();
  owner.AddMethod(mState, {owner, name, doc, Receiver::None, handWritten}, false);
}

void USLuaState::RefuseNew() {
  Function("new", "Refused: only the engine makes these.", [] {
    USRefuse(USLogId::NewIsUnsupported, "only the engine makes instances of this class");
  });
}

void USLuaState::AddMethod(const char* name, const char* doc, bool overload,
                           const USLuaMethod::Signature& signature,
                           std::initializer_list<USLuaParamName> names) {
  USLuaClass& owner = GetRegistering();
  owner.AddMethod(mState, {owner, name, doc, signature, {names.begin(), names.size()}}, overload);
}

void USLuaState::SetNumberConstant(const char* name, double value) { SetField(-1, name, value); }

USLuaClass& USLuaState::GetRegistering() const {
  if (!mRegistering) USRefuse("functions are bound in RegisterLuaClass or RegisterLuaFuncs");
  return *mRegistering;
}

USLuaScope::USLuaScope() : USLuaScope(USLuaRuntime::Get().GetMainThread()) {}

USLuaScope::USLuaScope(lua_State* L) : USLuaState(L), mTop(lua_gettop(L)) {
  lua_checkstack(L, LUA_MINSTACK);
}
