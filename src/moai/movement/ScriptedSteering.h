#pragma once

#include "moai/movement/MOAIFlock.h"

namespace tuff {

// One step of a flock's Lua behaviours.
//
// Each agent has one table for its whole life, refreshed once a step. A call gets that table, and
// two reused arrays of other agents' tables, so nothing is copied or allocated for it. All calls
// run inside one protected call, which is entered again after an error.
class ScriptedSteering {
 public:
  explicit ScriptedSteering(MOAIFlock& flock) : mFlock(flock), mEnemies(flock.mEnemies) {}
  void Run();

  // Call it after the agent with this id has been added or removed.
  static void NoteChange(MOAIFlock& flock, uint32_t id);

 private:
  // An array of neighbours, and the table of all agents that it is filled from.
  struct NeighbourList {
    int array;
    int agentTables;
    int length;
  };

  static void PushAgentTables(const USLuaState& state, MOAIFlock& flock);
  static int SteerProtected(lua_State* L);
  void SteerRemaining(lua_State* L);
  void FillList(lua_State* L, NeighbourList& list, const AgentGrid& grid, const MOAIFlock& flock,
                size_t leftOut);

  MOAIFlock& mFlock;
  MOAIFlock* mEnemies;
  std::vector<uint32_t> mFound;
  size_t mAgent = 0;  // An index into the grid's cell order.
  size_t mBehavior = 0;
};

}  // namespace tuff
