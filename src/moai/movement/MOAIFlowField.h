#pragma once

#include <optional>

#include "moai/movement/FlowMap.h"
#include "moai/movement/MOAISolids.h"

// The way to one goal from everywhere, for any number of bodies of one shape. It has nothing to
// run: it catches up with the goal and the solids when it is asked.
class MOAIFlowField : public virtual USLuaObject {
  DECL_LUA_FACTORY(MOAIFlowField)

 public:
  MOAIFlowField();
  // Makes room for a `new` that takes a table of options, which moai/shortcuts adds.
  void RegisterLuaClass(USLuaState& state) override { state.Remove("new"); }
  void RegisterLuaFuncs(USLuaState& state) override;

  static USRef<MOAIFlowField> Create(MOAISolids& solids, std::optional<tuff::BodyShape> shape,
                                     std::optional<float> cellSize);
  void Follow(MOAITransformBase* target);
  void SetGoal(tuff::Vec2 goal);

  // Returns null if there is no goal. It may run the listeners of props. The map holds until the
  // solids are next refreshed.
  tuff::FlowMap* Refresh();
  // From a body's location to its centre, which is what the map takes.
  tuff::Vec2 GetOffset() const { return mShape ? mShape->offset : tuff::Vec2(0); }

 private:
  USLuaMember<MOAISolids> mSolids;
  USLuaMember<MOAITransformBase> mTarget;
  std::optional<tuff::BodyShape> mShape;
  std::optional<float> mCellSize;
  std::optional<tuff::Vec2> mGoal;
  tuff::FlowMap mMap;
};
