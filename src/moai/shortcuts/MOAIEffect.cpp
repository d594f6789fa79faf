#include "moai/shortcuts/MOAIEffect.h"

#include <cfloat>

#include "moai/decks/MOAIDeck.h"
#include "moai/particles/MOAIParticlePexPlugin.h"
#include "moai/particles/MOAIParticleState.h"
#include "moai/particles/MOAIParticleSystem.h"
#include "moai/scene/MOAILayer.h"
#include "moai/scene/MOAIPartition.h"

MOAIEffect::MOAIEffect() { RTTI_SINGLE(MOAIParticleEmitter) }

USRef<MOAIEffect> MOAIEffect::Play(MOAILayer& layer, MOAIParticlePexPlugin& pex,
                                   DeckMaker makeDeck) {
  const USRef<MOAIParticleState> state = USNew<MOAIParticleState>();
  state->SetPlugin(&pex);
  const USRef<MOAIParticleSystem> system = USNew<MOAIParticleSystem>();
  system->ReserveStates(1);
  system->SetState(1, *state);
  system->CapParticles(true);
  system->SetComputeBounds(true);

  USRef<MOAIEffect> effect = USNew<MOAIEffect>();
  effect->SetSystem(system);
  effect->SetMagnitude(0, 0);
  effect->mPex.Set(*effect, &pex);
  effect->mMakeDeck = makeDeck;
  effect->FollowFile(*system, *state);
  layer.InsertProp(*system);
  const tuff::PexFile& file = pex.GetFile();
  effect->mSecondsLeft = {file.duration < 0 ? INFINITY : file.duration};
  if (file.duration == 0)
    effect->mParticlesDue = static_cast<float>(std::max(file.maxParticles, 0));
  effect->Start();
  system->Start(effect);
  return effect;
}

void MOAIEffect::FollowFile(MOAIParticleSystem& system, MOAIParticleState& state) {
  mPexLoadCount = mPex->GetLoadCount();
  const tuff::PexFile& file = mPex->GetFile();
  const auto count = static_cast<size_t>(std::max(file.maxParticles, 0));
  system.SetDeck(mMakeDeck(*mPex));
  system.ReserveParticles(count, 0);
  system.ReserveSprites(count);
  tuff::RenderState blending;
  blending.sourceFactor = file.sourceFactor;
  blending.destinationFactor = file.destinationFactor;
  system.SetRenderState(blending);
  const tuff::RandomRange term = file.lifespan.GetPositiveRange();
  state.SetTerm(term.min, term.max);

  const tuff::Vec2 reach = file.positionVariance;
  SetRect(-reach.x, -reach.y, reach.x, reach.y);
  const float seconds = file.GetRenewalSeconds();
  mParticlesPerSecond = seconds > 0 ? std::min(static_cast<float>(count) / seconds, FLT_MAX) : 0;
}

void MOAIEffect::FollowReload() {
  MOAIParticleState* state = GetSystem() ? GetSystem()->GetState(1) : nullptr;
  if (!state) return;
  try {
    FollowFile(*GetSystem(), *state);
  } catch (const USLuaRefusal& refusal) {
    USWarn(refusal.Describe());
  }
}

void MOAIEffect::OnUpdate(float step) {
  if (mPex && mPexLoadCount != mPex->GetLoadCount()) FollowReload();
  const float seconds = std::max(std::min(step, mSecondsLeft.value), 0.f);
  mSecondsLeft = seconds < mSecondsLeft.value ? mSecondsLeft.Plus(-seconds) : tuff::TimeSum();
  constexpr float kLargestExactCount = 0x1p24f;
  mParticlesDue = std::min(mParticlesDue + mParticlesPerSecond * seconds, kLargestExactCount);
  const int count = tuff::ToInt(mParticlesDue);
  mHasJustSurged = count > 0;
  if (!mHasJustSurged) return;
  mParticlesDue -= static_cast<float>(count);
  Surge(count);
}

bool MOAIEffect::IsDone() {
  if (mSecondsLeft.value > 0 || mParticlesDue >= 1 || mHasJustSurged) return false;
  return !GetSystem() || GetSystem()->IsIdle();
}

void MOAIEffect::OnStop() {
  MOAIPartition* partition = GetSystem() ? GetSystem()->GetPartition() : nullptr;
  if (partition) partition->EraseProp(*GetSystem());
}

void MOAIEffect::RegisterLuaClass(USLuaState& state) {
  MOAIParticleEmitter::RegisterLuaClass(state);
  state.RefuseNew();
}

void MOAIEffect::RegisterLuaFuncs(USLuaState& state) {
  MOAIParticleEmitter::RegisterLuaFuncs(state);
  RegisterLuaFuncs2D(state);
  state.Method<&MOAIEffect::Finish>(
      "finish", "Makes no more particles, and stops when the last has died.", kUSLuaLeaf);
  state.Method<&MOAIEffect::GetSystem>("getSystem", "Returns the prop that draws the particles.");
}
