#pragma once

#include <lua.hpp>

// What Lua 5.1's API cannot do, done in its memory. These are Lua functions. Only call them if
// Fits; LuaJIT has its own debug.upvaluejoin, and nothing like the rest.
namespace tuff::surgery {

bool Fits(lua_State* L);

// joinUpvalue(f, n, g, m) makes f's upvalue n the variable that is g's upvalue m.
int JoinUpvalue(lua_State* L);

// moveFrame(thread, level, closure, line) has a function that waits for a call go on in `closure`,
// after the same call on that line. It returns false unless the two have the same locals there.
int MoveFrame(lua_State* L);

// rewindFrame(thread, level, closure, firstLine, lastLine) drops the calls above a function of a
// failed thread, and has that go on in `closure` at the statement that begins `firstLine`. It
// returns false if the statement needs other locals, or if C or a metamethod called the function.
// After true, resume the thread with no arguments before anything else touches it.
int RewindFrame(lua_State* L);

}  // namespace tuff::surgery
