#pragma once

#include <functional>

#include "moai/core/MOAIContext.h"

namespace tuff {

// Watches for the errors that scripts catch with pcall, xpcall and coroutine.resume. Work that an
// error may cut short takes a ticket when it begins. Tickets count up, so they tell whether the
// work began inside the failed call.
class CaughtErrors : public Service<CaughtErrors> {
 public:
  // Gets the first ticket given during the failed call, and the coroutine that died, if any.
  using Listener = std::function<void(uint32_t firstTicket, const lua_State* thread)>;

  // Wraps the three functions in the current context.
  void Start(Listener listener);
  uint32_t TakeTicket();

 private:
  static int CallAndWatch(lua_State* L);
  static int NoteFromLua(lua_State* L);
  void Note(uint32_t firstTicket, lua_State* thread) const;

  Listener mListener;
  uint32_t mNextTicket = 0;
  USLuaRef mTicketsInLua;  // Under LuaJIT, a table whose first item is mNextTicket.
};

}  // namespace tuff
