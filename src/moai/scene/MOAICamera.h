#pragma once

#include "moai/transforms/MOAITransform.h"

// A camera looks down its own -z axis.
class MOAICamera : public MOAITransform {
  DECL_LUA_FACTORY(MOAICamera)

 public:
  struct Lens {
    float fieldOfView = 60;  // Horizontal, in degrees.
    float nearPlane = 1;
    float farPlane = 10000;
    bool orthographic = false;

    // The distance at which two units fill the view's width.
    double GetFocalLength() const;
  };

  MOAICamera();
  void RegisterLuaFuncs(USLuaState& state) override;

  const Lens& GetLens() const { return mLens; }
  void SetLens(const Lens& lens) { mLens = lens; }

 private:
  friend class MOAICamera2D;

  Lens mLens;
};

class MOAICamera2D : public MOAICamera {
  DECL_LUA_FACTORY(MOAICamera2D)

 public:
  MOAICamera2D();
  void RegisterLuaFuncs(USLuaState& state) override;
};
