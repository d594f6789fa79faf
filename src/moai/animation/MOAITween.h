#pragma once

#include "moai/animation/MOAITimer.h"

// A timer that eases the fields of a table or an object. Unlike an ease driver it sets them
// outright, in double precision, so each ends exactly on its goal. See lua/tween.lua.
class MOAITween : public MOAITimer {
  DECL_LUA_FACTORY(MOAITween)

 public:
  MOAITween();
  void RegisterLuaClass(USLuaState& state) override;
  static void RegisterEaseDriverFuncs(USLuaState& state);

 protected:
  void OnActivate() override { mHasBegun = false; }
  void OnUpdate(float step) override;
  void OnStop() override;

 private:
  static USRef<MOAITween> StartNew(USLuaValue target, USLuaTable goals, float length,
                                   tuff::Ease ease);
  // Returns false if there is nothing left to ease.
  bool Apply();

  USLuaCallback mSetFields;
  USBackLink mTieToTarget;
  tuff::Ease mEase = tuff::Ease::Smooth;
  tuff::EaseKeeper mCustomEase;
  bool mHasBegun = false;
};
