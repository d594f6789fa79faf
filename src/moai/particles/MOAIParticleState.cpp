#include "moai/particles/MOAIParticleState.h"

#include "moai/core/Hooks.h"
#include "moai/particles/MOAIParticleForce.h"
#include "moai/particles/MOAIParticlePlugin.h"
#include "moai/particles/MOAIParticleScript.h"

using tuff::ForEachLane;
using tuff::Lanes;
using tuff::ParticleBlock;
using tuff::SpritePool;

namespace {

// The sum of the forces, along one axis.
struct AxisPush {
  void Clear(size_t count) {
    ForEachLane(count, [this](size_t lane) { acceleration[lane] = drift[lane] = 0; });
  }

  void Add(MOAIParticleForce::Type type, const Lanes& vector, const ParticleBlock& particles) {
    if (type == MOAIParticleForce::FORCE) {
      const float* mass = particles[ParticleBlock::MASS];
      ForEachLane(particles.count,
                  [&](size_t lane) { acceleration[lane] += vector[lane] / mass[lane]; });
    } else {
      Lanes& sum = type == MOAIParticleForce::GRAVITY ? acceleration : drift;
      ForEachLane(particles.count, [&](size_t lane) { sum[lane] += vector[lane]; });
    }
  }

  Lanes acceleration;
  Lanes drift;
};

}  // namespace

MOAIParticleState::MOAIParticleState() { RTTI_SINGLE(USLuaObject) }

void MOAIParticleState::PushForce(MOAIParticleForce& force) {
  mForces.emplace_back().Set(*this, &force);
}

void MOAIParticleState::SetInitScript(MOAIParticleScript* script) {
  if (script) script->Freeze();
  mInitScript.Set(*this, script);
}

void MOAIParticleState::SetRenderScript(MOAIParticleScript* script) {
  if (script) script->Freeze();
  mRenderScript.Set(*this, script);
}

void MOAIParticleState::SetPlugin(MOAIParticlePlugin* plugin) { mPlugin.Set(*this, plugin); }

size_t MOAIParticleState::GetPluginColumnCount() const {
  return mPlugin ? mPlugin->GetColumnCount() : 0;
}

bool MOAIParticleState::MustLeaveInOrder() const {
  const MOAIParticleScript* init = mNext ? mNext->mInitScript.Get() : nullptr;
  return init && (init->GetSpritesPerParticle() != 0 ||
                  (init == mRenderScript.Get() && init->WritesLiveRegisters()));
}

void MOAIParticleState::Enter(ParticleBlock particles, SpritePool& sprites) const {
  static constexpr Lanes kStart{};
  particles.timeBefore = particles.time = kStart.data();
  if (mInitScript) {
    const SpritePool::Rows rows =
        sprites.Open(particles.count, mInitScript->GetSpritesPerParticle());
    mInitScript->Run(particles, sprites, rows);
    sprites.Close();
  }
  if (mPlugin) tuff::RunOutermostHook(*mPlugin, "OnInit", [&] { mPlugin->OnInit(particles); });
  std::fill_n(particles[ParticleBlock::AGE], particles.count, 0);
  particles.random->Fill(particles[ParticleBlock::TERM], particles.count, mTerm);
  particles.random->Fill(particles[ParticleBlock::MASS], particles.count, mMass);
}

void MOAIParticleState::Update(ParticleBlock particles, float step, SpritePool& sprites) const {
  Lanes timeBefore;
  Lanes time;
  float* ages = particles[ParticleBlock::AGE];
  const float* terms = particles[ParticleBlock::TERM];
  ForEachLane(particles.count, [&](size_t lane) {
    const float term = terms[lane];
    const float before = ages[lane];
    const float age = before + step < term ? before + step : term;
    const float fractionBefore = before / term;
    const float fraction = age / term;
    ages[lane] = age;
    timeBefore[lane] = term > 0 ? fractionBefore : 0;
    time[lane] = term > 0 ? fraction : 1;
  });
  particles.timeBefore = timeBefore.data();
  particles.time = time.data();
  Move(particles, step);
  Render(particles, sprites);
}

void MOAIParticleState::Move(const ParticleBlock& particles, float step) const {
  const bool pushed = !mForces.empty();
  std::array<AxisPush, 2> pushes;
  for (AxisPush& push : pushes) push.Clear(pushed ? particles.count : 0);
  for (MOAIParticleForce* force : mForces) {
    if (!force) continue;
    Lanes x;
    Lanes y;
    if (!tuff::RunHook(*force, "Evaluate", [&] { force->Evaluate(particles, x.data(), y.data()); }))
      continue;
    pushes[0].Add(force->GetType(), x, particles);
    pushes[1].Add(force->GetType(), y, particles);
  }

  const float kept = tuff::Clamp01(1 - mDamping * step);
  for (size_t axis = 0; axis < pushes.size(); ++axis) {
    float* position = particles[ParticleBlock::X + axis];
    float* velocity = particles[ParticleBlock::DX + axis];
    const AxisPush& push = pushes[axis];
    if (pushed) {
      ForEachLane(particles.count, [&](size_t lane) {
        velocity[lane] = (velocity[lane] + push.acceleration[lane] * step) * kept;
        position[lane] += (velocity[lane] + push.drift[lane]) * step;
      });
    } else {
      ForEachLane(particles.count, [&](size_t lane) {
        velocity[lane] *= kept;
        position[lane] += velocity[lane] * step;
      });
    }
  }
}

void MOAIParticleState::Render(const ParticleBlock& particles, SpritePool& sprites) const {
  const size_t scripted = mRenderScript ? mRenderScript->GetSpritesPerParticle() : 0;
  const bool pluginDraws = mPlugin && !mPlugin->IsHalted() && mPlugin->MakesSprites();
  const SpritePool::Rows rows = sprites.Open(particles.count, scripted + (pluginDraws ? 1 : 0));
  if (mRenderScript) mRenderScript->Run(particles, sprites, rows);
  if (pluginDraws) {
    tuff::SpriteLanes sprite;
    sprite.Reset(particles, tuff::Color(1));
    tuff::RunOutermostHook(*mPlugin, "OnRender", [&] { mPlugin->OnRender(particles, sprite); });
    sprites.Write(sprite, particles.count, {rows.first + scripted, rows.step},
                  SpritePool::Coloring::AsGiven);
  }
  sprites.Close();
}

void MOAIParticleState::RegisterLuaFuncs(USLuaState& state) {
  using Self = MOAIParticleState;
  state.Method<&Self::ClearForces>("clearForces", "Removes all forces.");
  state.Method<&Self::PushForce>("pushForce", "Adds a force.", "force");
  state.Method<&Self::SetDamping>("setDamping", "Sets the share of speed that is lost in a second.",
                                  "damping", kUSLuaLeaf);
  state.Method<&Self::SetInitScript>(
      "setInitScript", "Sets the script that runs as a particle enters the state, and freezes it.",
      Opt("script"));
  state.Method<&Self::SetMass>("setMass", "Sets the range that a particle's mass is drawn from.",
                               "minMass", Opt("maxMass"), kUSLuaLeaf);
  state.Method<&Self::SetNext>("setNext", "Sets the state that follows; with none, particles die.",
                               Opt("next"));
  state.Method<&Self::SetPlugin>("setPlugin", "Sets native code that moves and draws particles.",
                                 Opt("plugin"));
  state.Method<&Self::SetRenderScript>("setRenderScript",
                                       "Sets the script that runs in every update, and freezes it.",
                                       Opt("script"));
  state.Method<&Self::SetTerm>("setTerm",
                               "Sets for how many seconds a particle stays in the state.",
                               "minTerm", Opt("maxTerm"), kUSLuaLeaf);
}
