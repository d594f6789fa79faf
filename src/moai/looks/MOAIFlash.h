#pragma once

#include "moai/animation/MOAIAction.h"
#include "moai/transforms/MOAIColor.h"

// An action that paints a colour over a prop, and lets it fade. A prop has one at a time.
class MOAIFlash : public MOAIAction {
  DECL_LUA_FACTORY(MOAIFlash)

 public:
  // The colour is premultiplied.
  explicit MOAIFlash(MOAIColor* target = nullptr, const tuff::Color& color = tuff::Color(0),
                     float seconds = 0)
      : mTarget(target), mColor(color), mLength(seconds) {
    RTTI_SINGLE(MOAIAction)
  }

  void RegisterLuaClass(USLuaState& state) override {
    MOAIAction::RegisterLuaClass(state);
    state.RefuseNew();
  }
  bool IsDone() override { return !IsShown() || mTime >= mLength; }

 protected:
  void OnActivate() override {
    mTime = 0;
    if (mTarget) mTarget->SetFlash(mColor, this);
  }
  void OnUpdate(float step) override {
    mTime += std::max(step, 0.f);
    // The square keeps a flash of a few frames strong for most of them.
    const float past = tuff::Clamp01(mTime / mLength);
    if (IsShown()) mTarget->SetFlash(mColor * (1 - past * past), this);
  }
  void OnStop() override {
    if (IsShown()) mTarget->SetFlash(tuff::Color(0), nullptr);
  }

 private:
  bool IsShown() const { return mTarget && mTarget->GetFlashAction() == this; }

  USWeak<MOAIColor> mTarget;
  tuff::Color mColor;
  float mLength;
  float mTime = 0;
};
