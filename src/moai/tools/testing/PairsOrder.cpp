#include <algorithm>
#include <array>
#include <span>
#include <unordered_map>

#include "moai/core/MOAIContext.h"
#include "moai/tools/testing/Repeatable.h"
#include "uslua/USLuaEmbedded.h"

namespace tuff {
namespace {

constexpr std::string_view kPairsSource =
#include "pairs.lua.inc"
    ;

// Numbers Lua's memory blocks as they are allocated. Two runs agree on which of two objects is
// older, even if one of them has allocated other things between.
//
// The numbers are in a page table by address, so an allocation costs one more store and freeing
// costs nothing. No object is smaller than a cell, so no two begin in the same one.
class BirthOrder : public Service<BirthOrder> {
 public:
  BirthOrder() {
    const USLuaScope scope;
    mAllocate = lua_getallocf(scope, &mAllocator);
    lua_setallocf(scope, Reallocate, this);
    // Lua's API gives only the address of a userdata's payload, so the allocator measures how far
    // that lies into its block.
    const auto payload = reinterpret_cast<uintptr_t>(lua_newuserdata(scope, kCellSize));
    mUserdataHeader = payload - mNewest;
  }

  // The few objects made before the counting began come first, in the order of their addresses.
  double GetRank(lua_State* L, int index) const {
    const auto address = reinterpret_cast<uintptr_t>(lua_topointer(L, index));
    const uintptr_t block = address - (lua_type(L, index) == LUA_TUSERDATA ? mUserdataHeader : 0);
    const auto page = mPages.find(block / kPageSize);
    const double birth = page == mPages.end() ? 0 : page->second[block % kPageSize / kCellSize];
    return birth > 0 ? birth : -static_cast<double>(address);
  }

 private:
  // No closure, table or userdata is smaller than this.
  static constexpr size_t kCellSize = 4 * sizeof(void*);
  static constexpr size_t kPageSize = size_t{64} << 10U;
  using Page = std::array<double, kPageSize / kCellSize>;

  struct RecentPage {
    uintptr_t number = 0;
    Page* page = nullptr;
  };

  static void* Reallocate(void* owner, void* block, size_t oldSize, size_t newSize) {
    auto& self = *static_cast<BirthOrder*>(owner);
    void* made = self.mAllocate(self.mAllocator, block, oldSize, newSize);
    try {
      // Objects are never resized.
      if (made && !block && newSize >= kCellSize) self.Count(reinterpret_cast<uintptr_t>(made));
    } catch (const std::bad_alloc&) {
      return self.mAllocate(self.mAllocator, made, newSize, 0);
    }
    return made;
  }

  void Count(uintptr_t block) {
    const uintptr_t number = block / kPageSize;
    RecentPage& recent = mRecentPages[number % mRecentPages.size()];
    if (!recent.page || recent.number != number) recent = {number, &mPages[number]};
    (*recent.page)[block % kPageSize / kCellSize] = ++mCount;
    mNewest = block;
  }

  lua_Alloc mAllocate;
  void* mAllocator = nullptr;
  std::unordered_map<uintptr_t, Page> mPages;
  std::array<RecentPage, 256> mRecentPages{};
  double mCount = 0;
  uintptr_t mNewest = 0;
  uintptr_t mUserdataHeader = 0;
};

struct RankedKey {
  int kind;  // Numbers, strings, booleans and then objects.
  double rank;
  std::string_view text;
  int place;  // In the unsorted list.

  // NOLINTNEXTLINE(modernize-use-nullptr): it takes the comparison with 0 for a pointer
  auto operator<=>(const RankedKey&) const = default;
};

RankedKey RankKey(lua_State* L, int place) {
  switch (lua_type(L, -1)) {
    case LUA_TNUMBER:
      return {0, lua_tonumber(L, -1), {}, place};
    case LUA_TSTRING: {
      size_t size = 0;
      const char* text = lua_tolstring(L, -1, &size);
      return {1, 0, {text, size}, place};
    }
    case LUA_TBOOLEAN:
      return {2, static_cast<double>(lua_toboolean(L, -1)), {}, place};
    default:
      return {3, BirthOrder::Get().GetRank(L, -1), {}, place};
  }
}

// Takes a table, and returns a list of its keys.
int ListSortedKeys(lua_State* L) {
  constexpr int kSubject = 1;
  constexpr int kUnsorted = 2;
  lua_settop(L, kSubject);
  lua_newtable(L);
  int count = 0;
  for (lua_pushnil(L); lua_next(L, kSubject) != 0;) {
    lua_pushvalue(L, -2);
    lua_rawseti(L, kUnsorted, ++count);
    lua_pop(L, 1);
  }
  // Lua owns the working memory, since it may raise an error for lack of any.
  const std::span keys(static_cast<RankedKey*>(lua_newuserdata(L, count * sizeof(RankedKey))),
                       count);
  for (int place = 1; place <= count; ++place) {
    lua_rawgeti(L, kUnsorted, place);
    keys[place - 1] = RankKey(L, place);
    lua_pop(L, 1);
  }
  std::sort(keys.begin(), keys.end());
  lua_createtable(L, count, 0);
  for (int place = 1; place <= count; ++place) {
    lua_rawgeti(L, kUnsorted, keys[place - 1].place);
    lua_rawseti(L, -2, place);
  }
  return 1;
}

int HasObjectKey(lua_State* L) {
  lua_settop(L, 1);
  bool found = false;
  for (lua_pushnil(L); !found && lua_next(L, 1) != 0; lua_pop(L, 1)) {
    const int type = lua_type(L, -2);
    found = type != LUA_TSTRING && type != LUA_TNUMBER && type != LUA_TBOOLEAN;
  }
  lua_pushboolean(L, static_cast<int>(found));
  return 1;
}

}  // namespace

void FixOrderOfPairs() {
  BirthOrder::Get();
  CompileLua(kPairsSource, "=[repeatable]").Call(RefTo(ListSortedKeys), RefTo(HasObjectKey));
}

}  // namespace tuff
