#include "moai/transforms/Interpolator.h"

#include <cmath>
#include <glm/geometric.hpp>
#include <utility>

namespace tuff {
namespace {

// A flip, or a turn of about a right angle or more, has no natural poses in between.
bool TurnsGently(Vec3 from, Vec3 to) {
  constexpr float kLeastCosine = 0.1f;
  return glm::dot(from, to) >= kLeastCosine * glm::length(from) * glm::length(to);
}

// The length is blended separately, or an axis would shrink as it turns.
Vec3 BlendAxis(Vec3 from, Vec3 to, float progress) {
  if (from == to) return to;
  const Vec3 axis = from + (to - from) * progress;
  const float length = glm::length(axis);
  const float wanted = glm::length(from) + (glm::length(to) - glm::length(from)) * progress;
  return length > 0 ? axis * (wanted / length) : axis;
}

}  // namespace

Interpolator::~Interpolator() {
  if (MOAINodeMgr* nodes = MOAINodeMgr::Find()) nodes->SetObserver(nullptr);
}

void Interpolator::BeginStep(bool isOn) {
  for (const Motion& motion : mMotions) {
    if (!motion.transform) continue;
    motion.transform->mMotion = MOAITransformBase::kNoMotion;
    if (mProgress < 1) motion.transform->OnDrawnMtxChanged(motion.transform->mLocalToWorldMtx);
  }
  mMotions.clear();
  ++mPass;
  mProgress = 1;
  mIsOn = isOn;
  mIsInStep = true;
  MOAINodeMgr::Get().SetObserver(isOn ? this : nullptr);
}

void Interpolator::OnUpdating(MOAINode& node) {
  auto* transform = USCast<MOAITransformBase>(&node);
  if (!transform) return;
  const bool isListed = transform->mMotion != MOAITransformBase::kNoMotion;
  if (!mIsInStep) {
    // A script that forces an update while it draws wants to see the result.
    if (isListed) mMotions[transform->mMotion].isJump = true;
    return;
  }
  if (!isListed) {
    mMotions.push_back({transform, transform->mLocalToWorldMtx, !transform->WasShown()});
    transform->mMotion = static_cast<uint32_t>(mMotions.size() - 1);
  }
  if (std::exchange(transform->mBreaksMotion, false)) mMotions[transform->mMotion].isJump = true;
}

void Interpolator::SetProgress(float progress) {
  if (std::exchange(mProgress, progress) == progress) return;
  ++mPass;
  for (const Motion& motion : mMotions) {
    if (motion.transform) motion.transform->OnDrawnMtxChanged(GetDrawnMtx(*motion.transform));
  }
}

Affine3D Interpolator::GetDrawnMtx(const MOAITransformBase& transform) const {
  const Motion& motion = mMotions[transform.mMotion];
  const Affine3D& from = motion.from;
  const Affine3D& to = transform.mLocalToWorldMtx;
  if (motion.isJump || mProgress >= 1) return to;

  Affine3D drawn = to;
  // Working back from `to` keeps a transform that has not moved exactly in its place.
  Vec3 back = (from.origin - to.origin) * (1 - mProgress);
  if (from.x != to.x || from.y != to.y || from.z != to.z) {
    if (TurnsGently(from.x, to.x) && TurnsGently(from.y, to.y) && TurnsGently(from.z, to.z)) {
      drawn.x = BlendAxis(from.x, to.x, mProgress);
      drawn.y = BlendAxis(from.y, to.y, mProgress);
      drawn.z = BlendAxis(from.z, to.z, mProgress);
    }
    const Vec3 center = transform.GetCenterOfMotion();
    const Vec3 arm = to.TransformVector(center);
    back += (from.TransformVector(center) - arm) * (1 - mProgress) +
            (arm - drawn.TransformVector(center));
  }
  drawn.origin += back;
  return std::isfinite(back.x + back.y + back.z) ? drawn : to;
}

void Interpolator::Forget(const MOAITransformBase& transform) {
  mMotions[transform.mMotion].transform = nullptr;
}

}  // namespace tuff
