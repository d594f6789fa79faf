#pragma once

#include "moai/animation/MOAIAction.h"
#include "moai/gfx/MOAIRenderable.h"
#include "moai/gfx/Surface.h"
#include "moai/looks/MOAIFragmentShader.h"

// An action that covers the window with a picture of the last frame, and takes that away through a
// shader. The picture is made by drawing that frame again, so games pay for no copy of each frame.
class MOAITransition : public MOAIAction, public MOAIRenderable {
  DECL_LUA_FACTORY(MOAITransition)

 public:
  MOAITransition();
  void RegisterLuaClass(USLuaState& state) override;
  void Render() override;
  bool IsDone() override { return mTime >= mLength; }

  // It runs outside all scopes, since it leads from one to the next, and replaces any other.
  static USRef<MOAITransition> Begin(const std::string& nameOrPath, float seconds,
                                     USLuaTable uniforms);

 protected:
  void OnUpdate(float step) override { mTime += std::max(step, 0.f); }
  void OnStop() override;

 private:
  void TakePicture();

  USLuaMember<MOAIFragmentShader> mShader;
  tuff::Surface mPicture;
  float mLength = 0;
  float mTime = 0;
};
