#pragma once

#include "moai/grids/MOAIGrid.h"
#include "moai/paths/MOAIPathGraph.h"

// A grid seen as a graph: nodes are cell addresses, and empty or hidden cells are walls.
class MOAIGridPathGraph : public MOAIPathGraph {
  DECL_LUA_FACTORY(MOAIGridPathGraph)

  MOAIGridPathGraph();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  void SetGrid(MOAIGrid* grid) { mGrid.Set(*this, grid); }

  size_t CountNodes() const override { return mGrid ? mGrid->GetTiles().size() : 0; }
  void ListSteps(tuff::PathNode from, const tuff::PathQuery& query,
                 std::vector<tuff::PathStep>& steps) const override;

 private:
  USLuaMember<MOAIGrid> mGrid;
};
