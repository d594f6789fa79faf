#include "uslua/USLuaFunctions.h"

#include "uslua/USLuaRuntime.h"

namespace {

[[noreturn]] void RefuseLostFunction() {
  USRefuse<"call.functionGone",
           "the script's function has gone with the object that it was given to; a USLuaRef would "
           "keep it">();
}

int IndexValue(lua_State* L) {
  lua_gettable(L, 1);
  return 1;
}

// An error handler. Its upvalue is the place for the text.
int KeepErrorText(lua_State* L) {
  *static_cast<std::optional<std::string>*>(lua_touserdata(L, lua_upvalueindex(1))) =
      USLuaRuntime::DescribeError(L, 1);
  return 0;
}

}  // namespace

std::shared_ptr<USLuaKeptFunction> USLuaKeptFunction::Make(lua_State* L, const USLuaArg& arg) {
  auto function = std::make_shared<USLuaKeptFunction>(L, arg.index);
  if (arg.kept) arg.kept->push_back(function);
  return function;
}

USLuaKeptFunction::~USLuaKeptFunction() {
  if (mOwner) mOwner->DropSlot(mSlot);
}

void USLuaKeptFunction::GiveTo(USLuaObject& owner) {
  const USLuaScope scope;
  mRoot.Push(scope);
  mSlot = owner.HoldValue(scope, -1);
  mOwner = &owner;
  mRoot = {};
}

lua_State* USLuaKeptFunction::RequireThread() {
  const USLuaRuntime* runtime = USLuaRuntime::GetCurrent();
  if (!runtime || !runtime->GetMainThread()) RefuseLostFunction();
  return runtime->GetMainThread();
}

void USLuaKeptFunction::Push(lua_State* L) const {
  mOwner ? mOwner->PushSlot(L, mSlot) : mRoot.Push(L);
  if (!lua_isfunction(L, -1)) RefuseLostFunction();
}

namespace tuff::binder {

std::optional<std::string> PushFunctionNamed(lua_State* L, std::string_view path) {
  lua_pushvalue(L, LUA_GLOBALSINDEX);
  const int found = lua_gettop(L);
  for (size_t start = 0; start <= path.size();) {
    const size_t end = std::min(path.find('.', start), path.size());
    lua_pushcfunction(L, IndexValue);
    lua_insert(L, found);
    USLuaPush(L, path.substr(start, end - start));
    if (std::optional<std::string> error = CallQuietly(L, found)) return error;
    if (lua_isnil(L, found)) {
      return USDescribe<"call.noFunction", R"(there is no function "{}": {} is nil)">(
                 path, path.substr(0, end))
          .text;
    }
    start = end + 1;
  }
  return std::nullopt;
}

std::optional<std::string> CallQuietly(lua_State* L, int function) {
  std::optional<std::string> error;
  const int argCount = lua_gettop(L) - function;
  lua_pushlightuserdata(L, &error);
  lua_pushcclosure(L, KeepErrorText, 1);
  lua_insert(L, function);
  const bool hasRun = USLuaRuntime::Get().CallWithHandler(L, function, argCount, LUA_MULTRET);
  lua_remove(L, function);
  if (hasRun) return std::nullopt;
  if (error) return error;
  return USDescribe<"call.noRoom", "the call has run out of memory or of stack">().text;
}

void RefuseFailedCall(const std::optional<std::string>& error) {
  if (error) USRefuse<"call.failed", "{}">(*error);
  USRefuse<"call.noResult", "the script's function has raised an error, so there is no result">();
}

}  // namespace tuff::binder
