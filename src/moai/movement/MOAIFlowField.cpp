#include "moai/movement/MOAIFlowField.h"

#include <cmath>

using tuff::Vec2;

MOAIFlowField::MOAIFlowField() { RTTI_SINGLE(USLuaObject) }

USRef<MOAIFlowField> MOAIFlowField::Create(MOAISolids& solids, std::optional<tuff::BodyShape> shape,
                                           std::optional<float> cellSize) {
  USRef<MOAIFlowField> field = USNew<MOAIFlowField>();
  field->mSolids.Set(*field, &solids);
  field->mShape = shape;
  field->mCellSize = cellSize;
  return field;
}

void MOAIFlowField::Follow(MOAITransformBase* target) {
  mTarget.Set(*this, target);
  mGoal.reset();
}

void MOAIFlowField::SetGoal(Vec2 goal) {
  tuff::RequireWithinReach("the goal", tuff::Point(goal));
  mTarget.Clear();
  mGoal = goal;
}

tuff::FlowMap* MOAIFlowField::Refresh() {
  if (mTarget && mTarget->IsUpdateScheduled()) mTarget->ForceUpdate();
  if (!mSolids) return nullptr;
  mSolids->Refresh();
  if (mTarget) {
    const Vec2 place(mTarget->GetWorldLoc());
    if (std::abs(place.x) + std::abs(place.y) <= tuff::kFarthestSolid) mGoal = place;
  }
  if (!mGoal) return nullptr;
  mMap.SetGoal(mSolids->GetNavGrid(mShape.value_or(mSolids->GetSmallShape()), mCellSize),
               *mGoal + GetOffset());
  return &mMap;
}

void MOAIFlowField::RegisterLuaFuncs(USLuaState& state) {
  using Self = MOAIFlowField&;
  USLuaObject::RegisterLuaFuncs(state);
  state.Method(
      "follow", "Makes a prop, body or transform the goal, wherever it goes. Returns self.",
      [](Self self, MOAITransformBase* target) {
        self.Follow(target);
        return &self;
      },
      Opt("target"));
  state.Method(
      "getDirection", "Returns the way to go from a point, of length 1, or 0, 0 if there is none.",
      [](Self self, float x, float y) {
        tuff::RequireWithinReach("the point", {x, y});
        tuff::FlowMap* map = self.Refresh();
        const Vec2 heading = map ? map->FindHeading(Vec2(x, y) + self.GetOffset()) : Vec2(0);
        const float length = glm::length(heading);
        return length > 0 ? heading / length : Vec2(0);
      },
      "x", "y");
  state.Method(
      "getDistance", "Returns about how long the way from a point is, or nil if there is none.",
      [](Self self, float x, float y) {
        tuff::RequireWithinReach("the point", {x, y});
        tuff::FlowMap* map = self.Refresh();
        return map ? map->FindDistance(Vec2(x, y) + self.GetOffset()) : std::nullopt;
      },
      "x", "y");
  state.Method(
      "setGoal", "Makes a point the goal. Returns self.",
      [](Self self, float x, float y) {
        self.SetGoal({x, y});
        return &self;
      },
      "x", "y");
}
