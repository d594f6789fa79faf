#include "moai/devtools/LuaSurgery.h"

#include <algorithm>
#include <cstring>
#include <span>
#include <utility>

#include "uslua/Lua51Layout.h"
#include "uslua/USLuaState.h"

// Lua errors may pass through these functions, so they keep no C++ object with a destructor.
namespace tuff::surgery {
namespace {

using lua51::CallFrame;
using lua51::Closure;
using lua51::Instruction;
using lua51::LocalVariable;
using lua51::Prototype;
using lua51::State;
using lua51::StateOf;
using lua51::Value;

constexpr int kMostRegisters = 256;
constexpr uint8_t kIsVararg = 2;

const Prototype& PrototypeOf(const Value& function) { return *function.as.closure->prototype; }

const Value& CheckLuaFunction(lua_State* L, int index) {
  luaL_argcheck(L, lua_isfunction(L, index) && !lua_iscfunction(L, index), index,
                "no Lua function");
  return StateOf(L).base[index - 1];
}

lua51::Upvalue*& UpvalueAt(lua_State* L, int index) {
  Closure* closure = CheckLuaFunction(L, index).as.closure;
  const int number = luaL_checkint(L, index + 1);
  luaL_argcheck(L, number >= 1 && number <= closure->upvalueCount, index + 1, "no such upvalue");
  return closure->GetUpvalues()[number - 1];
}

const char* NameOfLocal(const Prototype& prototype, int pc, int number) {
  for (const LocalVariable& local : std::span(prototype.locals, prototype.localCount)) {
    if (local.firstPc <= pc && pc < local.endPc && number-- == 0) {
      return reinterpret_cast<const char*>(local.name + 1);
    }
  }
  return nullptr;
}

// The arguments of MoveFrame and RewindFrame: a frame of Lua code, and the closure to put in it.
struct Move {
  explicit Move(lua_State* L) : state(lua_tothread(L, 1)), closure(CheckLuaFunction(L, 3)) {
    lua_Debug level;
    if (!state || state == L || lua_checkstack(state, kMostRegisters) == 0) return;
    if (lua_getstack(state, luaL_checkint(L, 2), &level) == 0) return;
    lua_getinfo(state, "Sl", &level);
    if (level.currentline <= 0) return;
    State& thread = StateOf(state);
    CallFrame& found = thread.firstFrame[level.i_ci];
    from = &PrototypeOf(*found.function);
    pc = static_cast<int>(found.nextInstruction - from->code) - 1;
    if (from->parameterCount == to.parameterCount &&
        ((from->varargFlags ^ to.varargFlags) & kIsVararg) == 0) {
      frame = &found;
    }
  }

  // How many locals `to` has at `target`, or -1 unless the frame's first locals are those.
  int CountSharedLocals(int target) const {
    int count = 0;
    for (; const char* name = NameOfLocal(to, target, count); ++count) {
      if (NameOfLocal(*from, pc, count) != name) return -1;
    }
    return count;
  }

  // The collector has not kept the registers above the thread's top valid.
  void Finish(int nextPc) const {
    *frame->function = closure;
    frame->top = frame->base + to.registerCount;
    frame->nextInstruction = to.code + nextPc;
    for (Value* slot = StateOf(state).top; slot < frame->top; ++slot) slot->type = LUA_TNIL;
  }

  lua_State* state;
  Value closure;
  const Prototype& to = PrototypeOf(closure);
  const Prototype* from = nullptr;
  CallFrame* frame = nullptr;
  int pc = 0;
};

// The number of arguments may differ.
bool IsCallLike(const Prototype& prototype, int pc, int line, Instruction call) {
  const Instruction other = prototype.code[pc];
  return prototype.lines[pc] == line && other.Is(call.GetCode()) && other.GetA() == call.GetA() &&
         other.GetC() == call.GetC();
}

// Where the frame's call is in the new code, or -1.
int FindSameCall(const Move& move, int line) {
  const Instruction call = move.from->code[move.pc];
  int earlier = 0;
  for (int pc = 0; pc < move.pc; ++pc) {
    if (IsCallLike(*move.from, pc, move.from->lines[move.pc], call)) ++earlier;
  }
  for (int pc = 0; pc < move.to.codeSize; ++pc) {
    if (IsCallLike(move.to, pc, line, call) && earlier-- == 0) return pc;
  }
  return -1;
}

// The registers between the locals and the call hold parts of an unfinished statement, such as a
// table or a function. The new code must have begun that statement in the same way.
bool HasSameTemporaries(const Move& move, int target, int localCount) {
  const int call = static_cast<int>(move.from->code[move.pc].GetA());
  const auto findLast = [call](const Prototype& prototype, int pc) {
    while (pc > 0 && static_cast<int>(prototype.code[pc].GetA()) >= call) --pc;
    return pc;
  };
  if (call <= localCount) return true;
  for (int from = findLast(*move.from, move.pc), to = findLast(move.to, target);; --from, --to) {
    const Instruction was = move.from->code[from];
    const Instruction is = move.to.code[to];
    if (!is.Is(was.GetCode()) || is.GetA() != was.GetA()) return false;
    if (static_cast<int>(was.GetA()) <= localCount || from == 0 || to == 0) return true;
  }
}

bool WasCalledByPlainLua(const State& thread, const CallFrame* frame) {
  return std::all_of<const CallFrame*>(thread.firstFrame + 1, frame, [](const CallFrame& caller) {
    return !caller.function->as.closure->isC && caller.nextInstruction[-1].Is(Instruction::Call);
  });
}

// Upvalue 1 points to the value whose slot this function has taken.
int RestoreSlotAndFail(lua_State* L) {
  StateOf(L).base[-1] = *static_cast<const Value*>(lua_touserdata(L, lua_upvalueindex(1)));
  return lua_error(L);
}

// Drops the frames above, and ends the locals from `first` on, so that closures keep their values.
// Lua does that for the slots of a protected call that fails. `closer` is RestoreSlotAndFail.
void CloseLocals(const Move& move, int first, const Value& closer, Value& taken) {
  State& thread = StateOf(move.state);
  Value* slot = move.frame->base + first;
  taken = std::exchange(*slot, closer);
  thread.status = 0;
  thread.frame = move.frame;
  thread.base = move.frame->base;
  thread.top = slot + 1;
  lua_pcall(move.state, 0, 0, 0);
  lua_pop(move.state, 1);
}

}  // namespace

bool Fits(lua_State* L) {
  const USLuaScope scope(L);
  scope.PushField(LUA_GLOBALSINDEX, "jit");
  if (sizeof(void*) != 8 || !scope.IsNil(-1)) return false;
  if (luaL_loadstring(L, "\nreturn function(first, second, ...) end") != 0) return false;
  lua_call(L, 0, 1);
  const Value& function = StateOf(L).top[-1];
  if (function.as.closure != lua_topointer(L, -1)) return false;
  const Prototype& prototype = PrototypeOf(function);
  return prototype.firstLine == 2 && prototype.parameterCount == 2 && prototype.codeSize == 1 &&
         prototype.lineCount == 1 && prototype.localCount >= 2 &&
         std::strcmp(reinterpret_cast<const char*>(prototype.locals[1].name + 1), "second") == 0;
}

int JoinUpvalue(lua_State* L) {
  lua_settop(L, 4);
  lua_getfenv(L, 1);
  lua_createtable(L, 1, 0);
  lua_pushvalue(L, 3);
  lua_rawseti(L, -2, 1);
  UpvalueAt(L, 1) = UpvalueAt(L, 3);
  // If the collector has been through f, giving it a table that leads to g marks the variable.
  lua_setfenv(L, 1);
  lua_setfenv(L, 1);
  return 0;
}

int MoveFrame(lua_State* L) {
  const Move move(L);
  const bool isWaiting = move.frame && move.frame != StateOf(move.state).frame;
  const int target = isWaiting ? FindSameCall(move, luaL_checkint(L, 4)) : -1;
  const int shared = target >= 0 ? move.CountSharedLocals(target) : -1;
  const bool fits = shared >= 0 && !NameOfLocal(*move.from, move.pc, shared) &&
                    HasSameTemporaries(move, target, shared);
  if (fits) move.Finish(target + 1);
  return USLuaPush(L, fits);
}

int RewindFrame(lua_State* L) {
  const int firstLine = luaL_checkint(L, 4);
  const int lastLine = luaL_checkint(L, 5);
  // Made first, since the collector may move the thread's stack.
  Value taken{};
  lua_pushlightuserdata(L, &taken);
  lua_pushcclosure(L, RestoreSlotAndFail, 1);
  Move move(L);
  if (!move.frame || lua_status(move.state) != LUA_ERRRUN) return USLuaPush(L, false);
  State& thread = StateOf(move.state);
  const std::span lines(move.to.lines, move.to.lineCount);
  const auto found = std::ranges::find_if(lines, [&](int line) { return line >= firstLine; });
  const int target = static_cast<int>(found - lines.begin());
  const int shared =
      found != lines.end() && *found <= lastLine ? move.CountSharedLocals(target) : -1;
  if (shared < 0 || !WasCalledByPlainLua(thread, move.frame)) return USLuaPush(L, false);

  CloseLocals(move, shared, StateOf(L).top[-1], taken);
  move.frame = thread.frame;
  move.Finish(target);
  thread.top = move.frame->top;
  thread.nextInstruction = move.frame->nextInstruction;
  // Lua takes this for a yield from a hook, and goes on with the next instruction.
  thread.status = LUA_YIELD;
  return USLuaPush(L, true);
}

}  // namespace tuff::surgery
