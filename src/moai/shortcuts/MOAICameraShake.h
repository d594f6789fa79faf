#pragma once

#include "moai/animation/MOAIAction.h"
#include "moai/scene/MOAICamera.h"

// An action that shakes a camera by adding to its pivot. So shakes can overlap, and whatever else
// moves the camera keeps control of its location.
class MOAICameraShake : public MOAIAction {
  DECL_LUA_FACTORY(MOAICameraShake)

 public:
  explicit MOAICameraShake(MOAICamera* camera = nullptr, float distance = 0, float seconds = 0)
      : mCamera(camera), mDistance(distance), mLength(seconds) {
    RTTI_SINGLE(MOAIAction)
  }

  void RegisterLuaClass(USLuaState& state) override {
    MOAIAction::RegisterLuaClass(state);
    state.RefuseNew();
  }
  bool IsDone() override { return mTime >= mLength; }

 protected:
  void OnUpdate(float step) override {
    // The rates are in radians a second. They share no factor, so the path does not repeat.
    constexpr tuff::Vec2 kRates(83, 101);
    mTime += std::max(step, 0.f);
    if (!(mTime < mLength)) return Displace(tuff::Vec3(0));
    const float reach = mDistance * (1 - mTime / mLength);
    Displace(tuff::Vec3(std::sin(kRates.x * mTime), std::sin(kRates.y * mTime), 0) * reach);
  }
  void OnStop() override { Displace(tuff::Vec3(0)); }

 private:
  void Displace(tuff::Vec3 offset) {
    if (!mCamera) return;
    const tuff::Vec3 rest = mCamera->GetPiv() - std::exchange(mOffset, offset);
    mCamera->SetPart(MOAITransform::Part::Piv, rest + offset);
  }

  USWeak<MOAICamera> mCamera;
  tuff::Vec3 mOffset{0};
  float mDistance;
  float mLength;
  float mTime = 0;
};
