#include "moai/particles/MOAIParticleSystem.h"

#include "moai/particles/MOAIParticleState.h"

using tuff::ParticleSeed;

MOAIParticleSystem::MOAIParticleSystem() : mParticles(*this, GetColor(), mSprites) {
  RTTI_BEGIN
  RTTI_EXTEND(MOAIProp)
  RTTI_EXTEND(MOAIAction)
  RTTI_END
  // SetIndex is avoided, since it would schedule a node update.
  MOAIAttrOp zero(MOAIAttrOp::SET, tuff::AttrValue::Of(0));
  MOAIProp::ApplyAttrOp(ATTR_INDEX, zero);
}

void MOAIParticleSystem::OnUpdate(float step) {
  const bool hadSprites = mSprites.GetCount() != 0;
  mSprites.Clear();
  mSprites.SetAccepting(GetDeck() != nullptr);
  mParticles.Update(step);
  if (hadSprites || mSprites.GetCount() != 0) ScheduleUpdate();
}

void MOAIParticleSystem::SetComputeBounds(bool compute) {
  mComputesBounds = compute;
  ScheduleIncidentalUpdate();
}

void MOAIParticleSystem::OnSpritesChanged() {
  if (mComputesBounds) ScheduleIncidentalUpdate();
}

MOAIParticleState* MOAIParticleSystem::GetState(int slot) const {
  const bool isReserved = slot >= 1 && slot <= std::ssize(mStates);
  return isReserved ? mStates[static_cast<size_t>(slot - 1)].Get() : nullptr;
}

void MOAIParticleSystem::SetState(int slot, MOAIParticleState& state) {
  USSlot(mStates, slot).Set(*this, &state);
}

size_t MOAIParticleSystem::PushParticles(std::span<const ParticleSeed> seeds) {
  MOAIParticleState* state = GetState(1);
  if (!state) return 0;
  // An init script can make sprites too.
  mSprites.SetAccepting(GetDeck() != nullptr);
  OnSpritesChanged();
  return mParticles.Push(seeds, *state);
}

void MOAIParticleSystem::ReserveSprites(size_t count) {
  mSprites.Reserve(count);
  OnSpritesChanged();
}

bool MOAIParticleSystem::PushSprite(float x, float y, float rotation, float xScale, float yScale) {
  mSprites.SetAccepting(GetDeck() != nullptr);
  if (!mSprites.HasRoom()) return false;
  const tuff::SpritePool::Columns sprite = mSprites.GetColumns(mSprites.Open(1, 1).first);
  *sprite.x = x;
  *sprite.y = y;
  *sprite.rotation = rotation;
  *sprite.xScale = xScale;
  *sprite.yScale = yScale;
  *sprite.color = tuff::PackColor(tuff::Color(1));
  *sprite.index = 1;
  mSprites.Close();
  ScheduleUpdate();
  return true;
}

void MOAIParticleSystem::SetSpriteColor(float red, float green, float blue, float alpha) {
  if (mSprites.GetCount() == 0) return;
  *mSprites.GetColumns(mSprites.GetCount() - 1).color =
      tuff::PackColor(tuff::Color(red, green, blue, alpha));
}

void MOAIParticleSystem::SetSpriteDeckIdx(uint32_t index) {
  if (mSprites.GetCount() == 0) return;
  *mSprites.GetColumns(mSprites.GetCount() - 1).index = index;
  OnSpritesChanged();
}

void MOAIParticleSystem::ClearSprites() {
  mSprites.Clear();
  OnSpritesChanged();
}

void MOAIParticleSystem::RegisterLuaClass(USLuaState& state) {
  MOAIProp::RegisterLuaClass(state);
  MOAIAction::RegisterLuaClass(state);
}

void MOAIParticleSystem::RegisterLuaFuncs(USLuaState& state) {
  using Self = MOAIParticleSystem;
  MOAIProp::RegisterLuaFuncs(state);
  MOAIAction::RegisterLuaFuncs(state);
  state.Method<&Self::CapParticles>(
      "capParticles", "Makes a full system refuse new particles, not replace its oldest.",
      Opt("cap", true), kUSLuaLeaf);
  state.Method<&Self::CapSprites>("capSprites",
                                  "Makes a full system refuse new sprites, not replace its oldest.",
                                  Opt("cap", true), kUSLuaLeaf);
  state.Method<&Self::ClearSprites>("clearSprites", "Removes the sprites, but not the particles.",
                                    kUSLuaLeaf);
  state.Method<&Self::GetState>("getState", "Returns the state in a slot, if any.", "index");
  state.Method<&Self::IsIdle>("isIdle", "Returns whether no particle is alive.");
  state.Method(
      "pushParticle", "Adds a particle in state 1, and returns whether that worked.",
      [](Self& self, float x, float y, float dx, float dy) {
        const ParticleSeed seed{{x, y}, {dx, dy}};
        return self.PushParticles({&seed, 1}) == 1;
      },
      Opt("x", 0.f), Opt("y", 0.f), Opt("dx", 0.f), Opt("dy", 0.f));
  state.Method<&Self::PushSprite>(
      "pushSprite", "Adds a sprite until the next update, and returns whether that worked.", "x",
      "y", Opt("rot", 0.f), Opt("xScale", 1.f), Opt("yScale", 1.f), kUSLuaLeaf);
  state.Method<&Self::ReserveParticles>(
      "reserveParticles", "Kills all particles, and makes room for some with that many registers.",
      "nParticles", "particleSize");
  state.Method<&Self::ReserveSprites>("reserveSprites", "Removes all sprites, and makes room.",
                                      "nSprites", kUSLuaLeaf);
  state.Method<&Self::ReserveStates>("reserveStates", "Makes empty slots for states.", "nStates");
  state.Method<&Self::SetComputeBounds>(
      "setComputeBounds", "Gives the system its sprites' bounds, so that it can be culled.",
      Opt("computeBounds", false), kUSLuaLeaf);
  state.Method<&Self::SetSpriteColor>("setSpriteColor", "Sets the colour of the newest sprite.",
                                      "r", "g", "b", "a", kUSLuaLeaf);
  state.Method<&Self::SetSpriteDeckIdx>(
      "setSpriteDeckIdx", "Sets the deck index of the newest sprite.", "index", kUSLuaLeaf);
  state.Method<&Self::SetState>("setState", "Puts a state in a slot. Particles start in slot 1.",
                                "index", "state");
  state.Method(
      "surge", "Adds several particles at one place.",
      [](Self& self, size_t total, float x, float y, float dx, float dy) {
        self.Surge(total, [=] { return ParticleSeed{{x, y}, {dx, dy}}; });
      },
      Opt("total", 1), Opt("x", 0.f), Opt("y", 0.f), Opt("dx", 0.f), Opt("dy", 0.f));
}
