#include "moai/movement/ScriptedSteering.h"

#include "moai/core/ErrorRecovery.h"
#include "moai/core/MOAIContext.h"
#include "moai/core/MOAIVec.h"
#include "uslua/USLuaEmbedded.h"

namespace tuff {
namespace {

constexpr std::array kMotionFields{"x", "y", "vx", "vy"};
// An agent's table gets spare slots, so that its fields seldom collide in the hash.
constexpr int kAgentTableSize = 8;
// Far beyond any useful steering, and small enough to sum in single precision.
constexpr double kLongestSteering = 1e6;

struct SteeringInProgress : Service<SteeringInProgress> {
  ScriptedSteering* steering = nullptr;
};

constexpr std::string_view kAgentSource =
#include "agent.lua.inc"
    ;

struct AgentMetatable : Service<AgentMetatable> {
  AgentMetatable() {
    const USLuaScope scope;
    USLuaRuntime::Get().FindClass(USTypeInfo::Of<MOAIVec>())->PushClassTable(scope);
    table = CompileLua(kAgentSource, "=[C]").Call(USLuaRef(scope, -1)["temp"]).value_or(USLuaRef());
  }

  USLuaRef table;
};

void PushNewAgentTable(const USLuaState& state, const MOAITransform& transform, Float4 motion) {
  lua_createtable(state, 0, kAgentTableSize);
  for (int i = 0; i < 4; ++i) state.SetField(-1, kMotionFields[i], motion[i]);
  state.SetField(-1, "prop", transform);
  AgentMetatable::Get().table.Push(state);
  if (lua_istable(state, -1)) {
    lua_setmetatable(state, -2);
  } else {
    lua_pop(state, 1);
  }
}

// Reads a behaviour's result from the top of the stack: a vector, x and y, or nothing.
MOAIVec::Value ReadSteering(lua_State* L) {
  const int type = lua_type(L, -2);
  if (type == LUA_TNIL) return {0, 0};
  const bool isPair = type == LUA_TNUMBER && lua_type(L, -1) == LUA_TNUMBER;
  if (!isPair && !MOAIVec::HasVectorType(L, -2)) {
    luaL_error(L, "a behaviour must return a vector, two numbers or nothing, got %s",
               luaL_typename(L, -2));
  }
  const MOAIVec::Value steering = isPair ? MOAIVec::Value(lua_tonumber(L, -2), lua_tonumber(L, -1))
                                         : MOAIVec::Get().ReadOrRaise(L, -2);
  const double size = std::abs(steering.x) + std::abs(steering.y);
  if (size <= kLongestSteering) return steering;
  // A mean over no friends is 0 / 0, and means no steering.
  return std::isfinite(size) ? steering * (kLongestSteering / size) : MOAIVec::Value(0);
}

}  // namespace

void ScriptedSteering::NoteChange(MOAIFlock& flock, uint32_t id) {
  if (!flock.mAgentTables) return;
  const USLuaScope scope;
  flock.mAgentTables.Push(scope);
  if (!lua_istable(scope, -1)) return;
  if (const MOAITransform* transform = flock.mTransforms[id]) {
    PushNewAgentTable(scope, *transform, flock.mMotions[id]);
  } else {
    lua_pushboolean(scope, 0);
  }
  lua_rawseti(scope, -2, static_cast<int>(id + 1));
}

// Pushes the array of the flock's agent tables, by id, having brought them up to date.
void ScriptedSteering::PushAgentTables(const USLuaState& state, MOAIFlock& flock) {
  const auto count = static_cast<uint32_t>(flock.mTransforms.size());
  flock.mAgentTables.Push(state);
  const int tables = state.GetTop();
  if (!lua_istable(state, tables)) {
    lua_pop(state, 1);
    lua_createtable(state, static_cast<int>(count), 0);
    flock.mAgentTables.Set(flock, {state, tables});
    for (uint32_t id = 0; id < count; ++id) NoteChange(flock, id);
    return;
  }
  for (const char* name : kMotionFields) lua_pushstring(state, name);
  const int agent = state.GetTop() + 1;
  for (uint32_t id = 0; id < count; ++id) {
    lua_rawgeti(state, tables, static_cast<int>(id + 1));
    if (lua_istable(state, agent)) {
      for (int i = 0; i < 4; ++i) {
        lua_pushvalue(state, tables + 1 + i);
        lua_pushnumber(state, flock.mMotions[id][i]);
        lua_rawset(state, agent);
      }
    }
    lua_pop(state, 1);
  }
  lua_settop(state, tables);
}

void ScriptedSteering::Run() {
  const USLuaScope scope;
  const int first = scope.GetTop() + 1;
  PushAgentTables(scope, mFlock);
  if (mEnemies) {
    PushAgentTables(scope, *mEnemies);
  } else {
    lua_pushnil(scope);
  }
  const size_t behaviors = mFlock.mScripted.size();
  lua_createtable(scope, static_cast<int>(behaviors), 0);
  for (size_t i = 0; i < behaviors; ++i) {
    scope.SetField(-1, i + 1, mFlock.mScripted[i].function);
  }
  // Each error removes one behaviour, so this many protected calls are enough.
  for (size_t attempt = 0; attempt < behaviors; ++attempt) {
    lua_pushcfunction(scope, SteerProtected);
    for (int i = 0; i < 3; ++i) lua_pushvalue(scope, first + i);
    SteeringInProgress::Get().steering = this;
    const bool finished = scope.DebugCall(3, 0);
    SteeringInProgress::Get().steering = nullptr;
    if (finished || tuff::ErrorRecovery::IsOn()) return;
    mFlock.mScripted[std::min(mBehavior++, behaviors - 1)].weight = 0;
  }
}

int ScriptedSteering::SteerProtected(lua_State* L) {
  // The pointer is cleared, as the debug library lets a behaviour call this function too.
  if (auto* self = std::exchange(SteeringInProgress::Get().steering, nullptr))
    self->SteerRemaining(L);
  return 0;
}

// Lua errors pass through here. On the stack: the agents' tables, the enemies', and the functions.
void ScriptedSteering::SteerRemaining(lua_State* L) {
  constexpr int kFunctions = 3;
  constexpr size_t kNobody = SIZE_MAX;
  const size_t behaviors = lua_objlen(L, kFunctions);
  lua_newtable(L);
  NeighbourList friends{lua_gettop(L), 1, 0};
  lua_newtable(L);
  NeighbourList enemies{lua_gettop(L), 2, 0};
  const int top = lua_gettop(L);
  const AgentGrid& grid = mFlock.mGrid;

  for (; mAgent < grid.GetIds().size(); ++mAgent, mBehavior = 0) {
    const uint32_t id = grid.GetIds()[mAgent];
    grid.FindNear(grid.GetMotions()[mAgent], mFound);
    FillList(L, friends, grid, mFlock, mAgent);
    if (mEnemies) {
      mFlock.mEnemyGrid.FindNear(grid.GetMotions()[mAgent], mFound);
      FillList(L, enemies, mFlock.mEnemyGrid, *mEnemies, kNobody);
    }
    // A behaviour may add and remove agents and behaviours, so nothing is kept across a call.
    for (; mBehavior < behaviors && mFlock.mTransforms[id]; ++mBehavior) {
      const float weight = mFlock.mScripted[mBehavior].weight;
      if (weight == 0) continue;
      lua_rawgeti(L, kFunctions, static_cast<int>(mBehavior + 1));
      lua_rawgeti(L, friends.agentTables, static_cast<int>(id + 1));
      lua_pushvalue(L, friends.array);
      lua_pushvalue(L, enemies.array);
      lua_call(L, 3, 2);
      mFlock.mSteering[id] += Vec2(ReadSteering(L)) * weight;
      lua_settop(L, top);
    }
  }
}

void ScriptedSteering::FillList(lua_State* L, NeighbourList& list, const AgentGrid& grid,
                                const MOAIFlock& flock, size_t leftOut) {
  int length = 0;
  for (const uint32_t position : mFound) {
    const uint32_t id = grid.GetIds()[position];
    if (position == leftOut || !flock.mTransforms[id]) continue;
    lua_rawgeti(L, list.agentTables, static_cast<int>(id + 1));
    lua_rawseti(L, list.array, ++length);
  }
  for (; list.length > length; --list.length) {
    lua_pushnil(L);
    lua_rawseti(L, list.array, list.length);
  }
  list.length = length;
}

}  // namespace tuff
