#include "moai/testing/Repeatable.h"

#include <unordered_map>

#include "moai/files/MOAIMath.h"
#include "moai/files/TaskService.h"
#include "moai/gameplay/EmbeddedLua.h"
#include "moai/particles/ParticleRandom.h"

namespace tuff {
namespace {

constexpr std::string_view kRepeatableSource =
#include "repeatable.lua.inc"
    ;

// Numbers Lua's blocks as they are made. Two runs agree on which of two objects is older, even if
// one of them has allocated other things between.
class BirthOrder : public Service<BirthOrder> {
 public:
  BirthOrder() {
    lua_State* L = USLuaRuntime::Get().GetMainThread();
    mAllocate = lua_getallocf(L, &mAllocator);
    lua_setallocf(L, Reallocate, this);
  }

  // The few that are older than the counting come first, in the order of their addresses.
  static int PushRank(lua_State* L) {
    constexpr uintptr_t kLargestHeader = 48;
    const auto& births = Get().mBirths;
    const auto address = reinterpret_cast<uintptr_t>(lua_topointer(L, 1));
    const uintptr_t header = lua_type(L, 1) == LUA_TUSERDATA ? kLargestHeader : 0;
    double rank = -static_cast<double>(address);
    for (uintptr_t back = 0; back <= header && rank <= 0; back += sizeof(void*)) {
      if (const auto found = births.find(address - back); found != births.end())
        rank = found->second;
    }
    lua_pushnumber(L, rank);
    return 1;
  }

 private:
  static void* Reallocate(void* owner, void* block, size_t oldSize, size_t newSize) {
    auto& self = *static_cast<BirthOrder*>(owner);
    if (block)
      self.mBirths.erase(reinterpret_cast<uintptr_t>(block));  // Objects are never resized.
    void* made = self.mAllocate(self.mAllocator, block, oldSize, newSize);
    try {
      if (made && !block) self.mBirths[reinterpret_cast<uintptr_t>(made)] = ++self.mCount;
    } catch (const std::bad_alloc&) {
      return self.mAllocate(self.mAllocator, made, newSize, 0);
    }
    return made;
  }

  lua_Alloc mAllocate;
  void* mAllocator = nullptr;
  std::unordered_map<uintptr_t, double> mBirths;
  double mCount = 0;
};

USLuaRef GetRepeatableTool(const char* name) {
  return CompileLua(kRepeatableSource, "=[repeatable]").Call().value_or(USLuaRef())[name];
}

}  // namespace

void MakeRepeatable(uint32_t seed) {
  MOAIMath::Get().Seed(seed);
  ParticleRandom::Get().Seed(seed);
  TaskService::Get().MakeRepeatable();
  BirthOrder::Get();
  const USLuaScope scope;
  lua_pushcfunction(scope, BirthOrder::PushRank);
  GetRepeatableTool("orderPairs").Call(USLuaRef(scope, -1));
}

void FixCalendar() { GetRepeatableTool("fixCalendar").Call(); }

}  // namespace tuff
