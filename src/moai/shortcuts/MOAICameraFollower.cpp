#include "moai/shortcuts/MOAICameraFollower.h"

#include <glm/common.hpp>

using tuff::Vec2;

namespace {

struct RunningFollowers : tuff::Service<RunningFollowers> {
  std::vector<USWeak<MOAICameraFollower>> all;
};

}  // namespace

MOAICameraFollower::MOAICameraFollower() {
  RTTI_BEGIN
  RTTI_EXTEND(MOAIAction)
  RTTI_EXTEND(MOAINode)
  RTTI_END
}

USRef<MOAICameraFollower> MOAICameraFollower::Follow(MOAICamera& camera, MOAITransformBase& target,
                                                     const Rules& rules, MOAIViewport* viewport) {
  if (&target == &camera) USRefuse<"camera.followsItself", "a camera cannot follow itself">();
  USRef<MOAICameraFollower> follower = USNew<MOAICameraFollower>();
  follower->mCamera.Set(*follower, &camera);
  follower->mTarget.Set(*follower, &target);
  follower->mViewport.Set(*follower, viewport);
  follower->mRules = rules;
  follower->SetNodeLink(target);
  follower->Start();
  if (follower->IsActive()) follower->Snap();
  return follower;
}

void MOAICameraFollower::OnActivate() {
  if (!mCamera) return;
  auto& running = RunningFollowers::Get().all;
  std::erase_if(running, [&](MOAICameraFollower* each) {
    return !each || each == this || !each->IsActive();
  });
  const auto rival = std::find_if(running.begin(), running.end(), [&](MOAICameraFollower* each) {
    return each->mCamera.Get() == mCamera.Get();
  });
  MOAICameraFollower* replaced = rival != running.end() ? rival->Get() : nullptr;
  running.emplace_back(this);
  mCamera->SetNodeLink(*this);
  // The old follower is stopped last, because its stop listener may start yet another.
  if (replaced) replaced->Stop();
}

void MOAICameraFollower::OnStop() {
  if (mCamera) mCamera->ClearNodeLink(*this);
}

void MOAICameraFollower::OnUpdate(float step) {
  mUnspentTime += step;
  ScheduleUpdate();
}

void MOAICameraFollower::OnDepNodeUpdate() {
  const float seconds = std::exchange(mUnspentTime, 0);
  if (seconds <= 0 || !mCamera || !mTarget) return;
  const Vec2 center(mCamera->GetLoc());
  // Easing cannot recover from an infinite or NaN location, so the camera jumps to the target.
  if (!std::isfinite(center.x + center.y))
    return MoveCamera(KeepInBounds(Vec2(mTarget->GetWorldLoc())));
  const Vec2 target(mTarget->GetWorldLoc());
  const Vec2 reach = mRules.deadZone / 2.f;
  // Bounding the goal, and not the result, lets the camera slow down before an edge.
  const Vec2 goal = KeepInBounds(glm::clamp(center, target - reach, target + reach));
  MoveCamera(mRules.lag > 0 ? goal + (center - goal) * std::exp(-seconds / mRules.lag) : goal);
}

void MOAICameraFollower::Snap() {
  if (!mCamera || !mTarget) return;
  mTarget->ForceUpdate();
  // The update may have run a script that dropped the camera or the target.
  if (mCamera) mCamera->Teleport();
  if (mCamera && mTarget) MoveCamera(KeepInBounds(Vec2(mTarget->GetWorldLoc())));
}

Vec2 MOAICameraFollower::KeepInBounds(Vec2 center) const {
  if (!mRules.bounds || !mViewport) return center;
  const tuff::Rect& bounds = *mRules.bounds;
  const Vec2 view =
      glm::abs(mViewport->GetSize() / mViewport->GetPixelsPerUnit() * Vec2(mCamera->GetScl()));
  const Vec2 play = glm::max(Vec2(bounds.Width(), bounds.Height()) - view, Vec2(0)) / 2.f;
  // A viewport's offset puts the camera away from the middle of what it shows.
  const Vec2 middle = bounds.Center() + mViewport->GetOffset() * view / 2.f *
                                            glm::sign(mViewport->GetPixelsPerUnit());
  return glm::clamp(center, middle - play, middle + play);
}

void MOAICameraFollower::MoveCamera(Vec2 center) {
  mCamera->SetLoc(center.x, center.y, mCamera->GetLoc().z);
}

void MOAICameraFollower::RegisterLuaClass(USLuaState& state) {
  MOAIAction::RegisterLuaClass(state);
  state.RefuseNew();
}

void MOAICameraFollower::RegisterLuaFuncs(USLuaState& state) {
  MOAINode::RegisterLuaFuncs(state);
  MOAIAction::RegisterLuaFuncs(state);
  state.Method<&MOAICameraFollower::Snap>("snap", "Puts the camera on the target at once.");
}
