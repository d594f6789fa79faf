#include "moai/files/CaughtErrors.h"

#include "uslua/USLuaEmbedded.h"
#include "uslua/USLuaMistakes.h"

namespace tuff {
namespace {

constexpr std::string_view kJitWatchers =
#include "caught_errors.lua.inc"
    ;

}  // namespace

void CaughtErrors::Start(Listener listener) {
  mListener = std::move(listener);
  if (USLuaRuntime::Get().IsLuaJit()) {
    mTicketsInLua = USLuaRef::NewTable();
    mTicketsInLua.Set(1, mNextTicket);
    CompileLua(kJitWatchers, "=[C]").Call(mTicketsInLua, RefTo(NoteFromLua));
    return;
  }
  const USLuaScope scope;
  for (const auto& [library, name] :
       {std::pair{"_G", "pcall"}, {"_G", "xpcall"}, {"coroutine", "resume"}}) {
    lua_getglobal(scope, library);
    lua_getfield(scope, -1, name);
    lua_pushlightuserdata(scope, this);
    lua_pushcclosure(scope, CallAndWatch, 2);
    lua_setfield(scope, -2, name);
  }
}

uint32_t CaughtErrors::TakeTicket() {
  if (mTicketsInLua) mTicketsInLua.Set(1, mNextTicket + 1);
  return mNextTicket++;
}

// Runs the wrapped function within the same Lua call, so that stack levels and messages do not
// change.
int CaughtErrors::CallAndWatch(lua_State* L) {
  const auto& self = *static_cast<CaughtErrors*>(lua_touserdata(L, lua_upvalueindex(2)));
  const uint32_t firstTicket = self.mNextTicket;
  lua_State* thread = lua_tothread(L, 1);
  const int results = lua_tocfunction(L, lua_upvalueindex(1))(L);
  // Only `resume` leaves its first argument on the stack, which keeps that coroutine alive.
  if (lua_toboolean(L, -results) == 0)
    self.Note(firstTicket, lua_tothread(L, 1) == thread ? thread : nullptr);
  return results;
}

int CaughtErrors::NoteFromLua(lua_State* L) {
  Get().Note(USLuaState(L).GetValue(1, 0U), lua_tothread(L, 2));
  return 0;
}

void CaughtErrors::Note(uint32_t firstTicket, lua_State* thread) const {
  ++USLuaRuntime::Get().GetService<USLuaMistakes>().count;
  mListener(firstTicket, thread && lua_status(thread) > LUA_YIELD ? thread : nullptr);
}

}  // namespace tuff
