#include "moai/scene/MOAICameraFitter2D.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

using tuff::Rect;
using tuff::Vec2;
using tuff::Vec3;

namespace {

void AddFittingModes(USLuaState& state) {
  state.Constant("FITTING_MODE_SEEK_LOC", MOAICameraFitter2D::FITTING_MODE_SEEK_LOC);
  state.Constant("FITTING_MODE_SEEK_SCALE", MOAICameraFitter2D::FITTING_MODE_SEEK_SCALE);
  state.Constant("FITTING_MODE_APPLY_ANCHORS", MOAICameraFitter2D::FITTING_MODE_APPLY_ANCHORS);
  state.Constant("FITTING_MODE_APPLY_BOUNDS", MOAICameraFitter2D::FITTING_MODE_APPLY_BOUNDS);
  state.Constant("FITTING_MODE_DEFAULT", MOAICameraFitter2D::FITTING_MODE_DEFAULT);
  state.Constant("FITTING_MODE_MASK", MOAICameraFitter2D::FITTING_MODE_MASK);
}

}  // namespace

MOAICameraFitter2D::MOAICameraFitter2D() {
  RTTI_BEGIN
  RTTI_EXTEND(MOAIAction)
  RTTI_EXTEND(MOAINode)
  RTTI_END
}

void MOAICameraFitter2D::InsertAnchor(MOAICameraAnchor2D& anchor) {
  RemoveAnchor(anchor);
  mAnchors.emplace_back().Set(*this, &anchor);
  SetNodeLink(anchor);
}

void MOAICameraFitter2D::RemoveAnchor(MOAICameraAnchor2D& anchor) {
  if (std::erase_if(mAnchors, [&](const auto& each) { return each.Get() == &anchor; }) > 0)
    ClearNodeLink(anchor);
}

void MOAICameraFitter2D::ClearAnchors() {
  for (const auto& anchor : mAnchors) {
    if (anchor) ClearNodeLink(*anchor);
  }
  mAnchors.clear();
  mCamera.Clear();
  mViewport.Clear();
}

void MOAICameraFitter2D::SetFitLoc(float x, float y, bool snap) {
  mFit.loc = {x, y};
  mMode &= ~FITTING_MODE_APPLY_ANCHORS;
  UpdateTarget();
  if (snap && mCamera) mCamera->SetLoc(mTarget.loc.x, mTarget.loc.y);
}

void MOAICameraFitter2D::SetFitScale(float scale, bool snap) {
  mFit.scale = scale;
  mMode &= ~FITTING_MODE_APPLY_ANCHORS;
  UpdateTarget();
  if (snap && mCamera) mCamera->SetScl(mTarget.scale, mTarget.scale);
}

void MOAICameraFitter2D::SnapToTarget(MOAITransform* transform) {
  if (!transform) transform = mCamera;
  if (!transform) return;
  transform->SetLoc(mTarget.loc.x, mTarget.loc.y);
  transform->SetScl(mTarget.scale, mTarget.scale);
}

float MOAICameraFitter2D::GetFitDistance() const {
  if (!mCamera) return 0;
  return glm::distance(Vec3(Vec2(mCamera->GetLoc()), mCamera->GetScl().x),
                       Vec3(mTarget.loc, mTarget.scale));
}

void MOAICameraFitter2D::OnDepNodeUpdate() {
  UpdateFit();
  UpdateTarget();
  if (!mCamera) return;
  const float share = 1 - tuff::Clamp01(mDamper);
  const Vec3 from = mCamera->GetLoc();
  const Vec2 loc = Vec2(from) + (mTarget.loc - Vec2(from)) * share;
  const float scale = mCamera->GetScl().x + (mTarget.scale - mCamera->GetScl().x) * share;
  mCamera->SetLoc(loc.x, loc.y, from.z);
  mCamera->SetScl(scale, scale);
}

Vec2 MOAICameraFitter2D::GetViewSize() const {
  return glm::abs(mViewport->GetSize() / mViewport->GetPixelsPerUnit());
}

void MOAICameraFitter2D::UpdateFit() {
  if ((mMode & FITTING_MODE_APPLY_ANCHORS) == 0 || !mViewport) return;
  std::optional<Rect> anchors;
  for (const auto& anchor : mAnchors) {
    if (!anchor) continue;
    if (!anchors) anchors = anchor->GetWorldRect();
    anchors->Grow(anchor->GetWorldRect());
  }
  if (!anchors) return;
  const Rect frame =
      (mMode & FITTING_MODE_APPLY_BOUNDS) != 0 ? anchors->Clipped(mBounds) : *anchors;
  const Vec2 scale = glm::max(Vec2(frame.Width(), frame.Height()), mMinimumSize) / GetViewSize();
  mFit = {frame.Center(), std::max(scale.x, scale.y)};
}

void MOAICameraFitter2D::UpdateTarget() {
  if (!mViewport) return;
  mTarget = mFit;
  if ((mMode & FITTING_MODE_APPLY_BOUNDS) == 0) return;
  const Vec2 half = GetViewSize() * mFit.scale / 2.f;
  const Rect view = tuff::Affine3D::RotationZ(mCamera ? mCamera->GetRot().z : 0)
                        .TransformRect({-half.x, -half.y, half.x, half.y});
  const float shrink =
      std::min({1.f, mBounds.Width() / view.Width(), mBounds.Height() / view.Height()});
  const Vec2 reach = Vec2(view.xMax, view.yMax) * shrink;
  mTarget.loc = glm::min(glm::max(mFit.loc, Vec2(mBounds.xMin, mBounds.yMin) + reach),
                         Vec2(mBounds.xMax, mBounds.yMax) - reach);
  mTarget.scale = mFit.scale * shrink;
}

void MOAICameraFitter2D::RegisterLuaClass(USLuaState& state) {
  MOAIAction::RegisterLuaClass(state);
  MOAINode::RegisterLuaClass(state);
  AddFittingModes(state);
}

void MOAICameraFitter2D::RegisterLuaFuncs(USLuaState& state) {
  using Fitter = MOAICameraFitter2D;
  MOAIAction::RegisterLuaFuncs(state);
  MOAINode::RegisterLuaFuncs(state);
  AddFittingModes(state);  // Moai has them on instances.
  state.Method<&Fitter::ClearAnchors>("clearAnchors",
                                      "Forgets the anchors, and the camera and viewport too.");
  state.Method(
      "clearFitMode", "Removes FITTING_MODE_ bits.",
      [](Fitter& self, uint32_t mask) { self.mMode &= ~mask; }, Opt("mask", FITTING_MODE_MASK),
      kUSLuaLeaf);
  state.Method<&Fitter::GetFitDistance>(
      "getFitDistance", "Returns how far the camera is from the target, in x, y and scale.");
  state.Method(
      "getFitLoc", "Returns the centre of the anchors.", [](Fitter& self) { return self.mFit.loc; },
      kUSLuaLeaf);
  state.Method(
      "getFitMode", "Returns the FITTING_MODE_ bits.", [](Fitter& self) { return self.mMode; },
      kUSLuaLeaf);
  state.Method(
      "getFitScale", "Returns the scale that frames the anchors.",
      [](Fitter& self) { return self.mFit.scale; }, kUSLuaLeaf);
  state.Method(
      "getTargetLoc", "Returns where the camera is going.",
      [](Fitter& self) { return self.mTarget.loc; }, kUSLuaLeaf);
  state.Method(
      "getTargetScale", "Returns the scale that the camera is going to.",
      [](Fitter& self) { return self.mTarget.scale; }, kUSLuaLeaf);
  state.Method<&Fitter::InsertAnchor>("insertAnchor", "Keeps an anchor in view.", "anchor");
  state.Method<&Fitter::RemoveAnchor>("removeAnchor", "Lets an anchor go.", "anchor");
  state.Method(
      "setBounds", "Keeps the view within a rectangle.",
      [](Fitter& self, float x0, float y0, float x1, float y1) {
        self.mBounds = Rect{x0, y0, x1, y1}.Sorted();
        self.mMode |= FITTING_MODE_APPLY_BOUNDS;
      },
      "xMin", "yMin", "xMax", "yMax", kUSLuaLeaf);
  state.MethodOverload("setBounds", "Frees the view.",
                       [](Fitter& self) { self.mMode &= ~FITTING_MODE_APPLY_BOUNDS; });
  state.Method(
      "setCamera", "Sets the transform to move.",
      [](Fitter& self, MOAITransform* camera) { self.mCamera.Set(self, camera); }, Opt("camera"));
  state.Method(
      "setDamper", "Sets the share of the distance that each step leaves, from 0 to 1.",
      [](Fitter& self, float damper) { self.mDamper = damper; }, Opt("damper", 0.f), kUSLuaLeaf);
  state.Method<&Fitter::SetFitLoc>("setFitLoc", "Aims at a point in place of the anchors.",
                                   Opt("x", 0.f), Opt("y", 0.f), Opt("snap", false), kUSLuaLeaf);
  state.Method(
      "setFitMode", "Adds FITTING_MODE_ bits.",
      [](Fitter& self, uint32_t mask) { self.mMode |= mask; }, Opt("mask", FITTING_MODE_DEFAULT),
      kUSLuaLeaf);
  state.Method<&Fitter::SetFitScale>("setFitScale", "Aims at a scale in place of the anchors.",
                                     Opt("scale", 1.f), Opt("snap", false), kUSLuaLeaf);
  state.Method(
      "setMin", "Sets the least width and height to frame.",
      [](Fitter& self, float size) { self.mMinimumSize = size; }, Opt("min", 0.f), kUSLuaLeaf);
  state.Method(
      "setViewport", "Sets the viewport to fill.",
      [](Fitter& self, MOAIViewport* viewport) { self.mViewport.Set(self, viewport); },
      Opt("viewport"));
  state.Method<&Fitter::SnapToTarget>("snapToTarget",
                                      "Puts a transform, by default the camera, at the target.",
                                      Opt("transform"), kUSLuaLeaf);
}
