#include "moai/audio/Hearing.h"

#include <algorithm>
#include <glm/geometric.hpp>

#include "moai/audio/Voice.h"
#include "moai/scene/MOAICamera.h"

namespace tuff {

void Hearing::SetListener(MOAITransformBase* listener) {
  if (listener && listener->IsUpdateScheduled()) listener->ForceUpdate();
  mListener.Set(listener);
}

Hearing::Levels Hearing::Hear(Vec2 point, float range) {
  Vec2 right(1, 0);
  if (const USRef<MOAITransformBase> listener = mListener.Get().value_or(nullptr)) {
    point -= Vec2(listener->GetWorldLoc());
    // A camera's turn turns the picture. A hero who turns, or faces left, leaves it as it is.
    const Vec2 axis(listener->GetLocalToWorldMtx().x);
    if (listener->AsType<MOAICamera>() && glm::length(axis) > 0) right = glm::normalize(axis);
  }
  const float nearness = Clamp01(1 - glm::length(point) / range);
  // The pan is full from half the range on.
  return {nearness, nearness > 0 ? 2 * Clamp01(0.5f + glm::dot(point, right) / range) - 1 : 0};
}

void Hearing::Update() {
  mListener.Get();  // Lets go of a listener whose scope has stopped.
  std::erase_if(mSounds, [](const MOAIUntzSound* sound) { return !sound; });
  for (MOAIUntzSound* sound : mSounds) {
    const Voice* voice = sound->GetVoice();
    if (voice && voice->GetState() != Voice::State::Stopped) sound->UpdatePlace();
  }
}

}  // namespace tuff
