#include "moai/scene/MOAICamera.h"

namespace {

constexpr MOAICamera::Lens kFlatLens{.nearPlane = 1, .farPlane = -1, .orthographic = true};

}  // namespace

double MOAICamera::Lens::GetFocalLength() const {
  return 1 / std::tan(fieldOfView * std::numbers::pi / 360);
}

MOAICamera::MOAICamera() { RTTI_SINGLE(MOAITransform) }

void MOAICamera::RegisterLuaFuncs(USLuaState& state) {
  MOAITransform::RegisterLuaFuncs(state);
  const Lens defaults;
  state.Method(
      "getFarPlane", "Returns the distance past which nothing shows.",
      [](MOAICamera& self) { return self.mLens.farPlane; }, kUSLuaLeaf);
  state.Method(
      "getFieldOfView", "Returns the horizontal field of view in degrees.",
      [](MOAICamera& self) { return self.mLens.fieldOfView; }, kUSLuaLeaf);
  state.Method(
      "getFocalLength", "Returns the distance at which a width fills the view.",
      [](MOAICamera& self, float width) {
        return static_cast<float>(self.mLens.GetFocalLength() * width / 2);
      },
      "width", kUSLuaLeaf);
  state.Method(
      "getNearPlane", "Returns the distance within which nothing shows.",
      [](MOAICamera& self) { return self.mLens.nearPlane; }, kUSLuaLeaf);
  state.Method(
      "setFarPlane", "Sets the distance past which nothing shows.",
      [](MOAICamera& self, float distance) { self.mLens.farPlane = distance; },
      Opt("far", defaults.farPlane), kUSLuaLeaf);
  state.Method(
      "setFieldOfView", "Sets the horizontal field of view in degrees.",
      [](MOAICamera& self, float degrees) { self.mLens.fieldOfView = degrees; },
      Opt("hfov", defaults.fieldOfView), kUSLuaLeaf);
  state.Method(
      "setNearPlane", "Sets the distance within which nothing shows.",
      [](MOAICamera& self, float distance) { self.mLens.nearPlane = distance; },
      Opt("near", defaults.nearPlane), kUSLuaLeaf);
  state.Method(
      "setOrtho", "Chooses an orthographic projection over perspective.",
      [](MOAICamera& self, bool ortho) { self.mLens.orthographic = ortho; }, Opt("ortho", true),
      kUSLuaLeaf);
}

MOAICamera2D::MOAICamera2D() {
  RTTI_SINGLE(MOAICamera)
  SetLens(kFlatLens);
}

void MOAICamera2D::RegisterLuaFuncs(USLuaState& state) {
  MOAICamera::RegisterLuaFuncs(state);
  RegisterLuaFuncs2D(state);
  state.Method(
      "setFarPlane", "Sets the distance past which nothing shows.",
      [](MOAICamera& self, float distance) { self.mLens.farPlane = distance; },
      Opt("far", kFlatLens.farPlane), kUSLuaLeaf);
  for (const char* name : {"getFieldOfView", "getFocalLength", "setFieldOfView", "setOrtho"})
    state.Remove(name);
}
