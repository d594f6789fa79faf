#pragma once

#include "moai/paths/PathSearch.h"

class MOAIGrid;

// Finds a route through a graph, all at once or a few nodes at a time.
class MOAIPathFinder : public virtual USLuaObject {
  DECL_LUA_FACTORY(MOAIPathFinder)

  MOAIPathFinder();
  void RegisterLuaFuncs(USLuaState& state) override;

  MOAIPathGraph* GetGraph() const { return mGraph; }
  void SetGraph(MOAIPathGraph* graph) { mGraph.Set(*this, graph); }
  void SetGrid(MOAIGrid& grid);

  // Nodes and path indices count from 1 here.
  void Init(uint32_t start, uint32_t target) { mSearch.Begin(start - 1, target - 1); }
  // True while there is more to do. There is no limit unless `iterations` is positive.
  bool FindPath(int iterations);
  size_t GetPathSize() const { return mSearch.GetPath().size(); }
  std::optional<uint32_t> GetPathEntry(uint32_t index) const;

 private:
  USLuaMember<MOAIPathGraph> mGraph;
  tuff::PathRules mRules;
  tuff::PathSearch mSearch;
};
