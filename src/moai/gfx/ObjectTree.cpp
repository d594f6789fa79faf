#include "moai/gfx/ObjectTree.h"

#include "moai/gfx/DrawBudget.h"

namespace tuff {
namespace {

constexpr int kMaxTableDepth = 1000;

}  // namespace

ObjectTree::ObjectTree(const USLuaHeld& root) : mBase(mState.GetTop()) {
  root.Push(mState);
  if (mState.IsType(-1, LUA_TTABLE)) {
    EnterOrSkip();
  } else {
    lua_pop(mState, 1);
  }
}

bool ObjectTree::PushNextUserdata() {
  while (mState.GetTop() > mBase && DrawBudget::Spend(1)) {
    const int index = static_cast<int>(lua_tointeger(mState, -1)) + 1;
    lua_pop(mState, 1);
    lua_pushinteger(mState, index);
    lua_rawgeti(mState, -2, index);
    if (mState.IsType(-1, LUA_TUSERDATA)) return true;
    if (mState.IsType(-1, LUA_TTABLE)) {
      EnterOrSkip();
    } else {
      lua_pop(mState, 3);
    }
  }
  return false;
}

// The table is on top of the stack.
void ObjectTree::EnterOrSkip() {
  if (!DrawBudget::Spend(DrawBudget::kPiecesOfDescent)) return lua_pop(mState, 1);
  const int top = mState.GetTop();
  for (int open = mBase + 1; open < top; open += 2) {
    if (lua_rawequal(mState, open, top) != 0) return lua_pop(mState, 1);
  }
  if ((top - mBase) / 2 >= kMaxTableDepth || lua_checkstack(mState, LUA_MINSTACK) == 0) {
    USWarn<"draw.tableTooDeep", "a table nested more than {} deep is not drawn">(kMaxTableDepth);
    return lua_pop(mState, 1);
  }
  lua_pushinteger(mState, 0);
}

}  // namespace tuff
