#pragma once

#include <vector>

#include "moai/animation/MOAIAction.h"
#include "moai/movement/Hull.h"
#include "moai/scene/MOAILayer.h"

// An action that reports the props of a layer which enter and leave a shape.
class MOAITrigger : public MOAIAction {
  DECL_LUA_FACTORY(MOAITrigger)

 public:
  enum : uint32_t { EVENT_ENTER = 2, EVENT_EXIT };

  MOAITrigger();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  bool IsDone() override { return false; }

  // The shape is at the anchor's world location, or else at the origin. If `only` is given, the
  // trigger sees no other prop.
  static USRef<MOAITrigger> StartNew(MOAILayer& layer, const tuff::BodyShape& shape,
                                     MOAITransformBase* anchor, MOAIProp* only);

 protected:
  void OnUpdate(float step) override;
  void OnStop() override { mInside.clear(); }

 private:
  std::vector<MOAIProp*> FindTouching() const;
  std::vector<MOAIProp*> ListInside() const;

  USLuaMember<MOAILayer> mLayer;
  USLuaMember<MOAITransformBase> mAnchor;
  USBackLink mTieToAnchor;
  USLuaMember<MOAIProp> mOnly;
  tuff::BodyShape mShape;
  std::vector<USLuaMember<MOAIProp>> mInside;  // In the order in which they entered.
};
