#include "uslua/TestRuntime.h"
#include "uslua/USLuaFrame.h"
#include "uslua/USLuaHeap.h"

namespace {

constexpr size_t kBlockBytes = 16;

// Returns whether both kinds of frame see the same, also past the last argument.
int CompareFrames(lua_State* L) {
  const USLuaApiFrame api(L);
  const USLuaDirectFrame direct(L);
  bool same = api.GetFirstUpvalue() == direct.GetFirstUpvalue();
  for (int index = 1; index <= LUA_MINSTACK; ++index) {
    same = same && api.IsNumber(index) == direct.IsNumber(index) &&
           (!api.IsNumber(index) || api.GetNumber(index) == direct.GetNumber(index)) &&
           api.GetUserdata(index, kBlockBytes) == direct.GetUserdata(index, kBlockBytes);
  }
  lua_pushboolean(L, static_cast<int>(same));
  return 1;
}

}  // namespace

TEST_CASE_FIXTURE(TestRuntime, "arguments read in place are those that Lua's API gives") {
  lua_State* L = GetMainThread();
  REQUIRE(USLuaDirectFrame::Fits(L));
  lua_pushlightuserdata(L, this);
  lua_setglobal(L, "light");
  lua_getglobal(L, "light");
  lua_pushcclosure(L, CompareFrames, 1);
  lua_setglobal(L, "agree");
  lua_newuserdata(L, kBlockBytes);
  lua_setglobal(L, "block");
  Run(R"(
    assert(agree(block, 1.5, '2', nil, light, io.stdout, {}, -3, ('x'):rep(16)))
    assert(agree(1, 2, 3, 4, 5, 6) and agree(1) and agree())
    assert(coroutine.wrap(function(...) return agree(...) end)(block, 7))
  )");
}

TEST_CASE_FIXTURE(TestRuntime, "a postponed collector waits for that many bytes") {
  USLuaHeap heap(GetMainThread());
  REQUIRE(heap.CanPostpone());
  Collect();
  heap.Postpone(size_t{4} << 20U);
  Run("weak = setmetatable({ {} }, { __mode = 'v' })");
  Run("for _ = 1, 20000 do local _ = {} end assert(weak[1])");
  Run("for _ = 1, 400000 do local _ = {} end assert(not weak[1])");
}
