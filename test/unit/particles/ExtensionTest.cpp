#include "ParticleTest.h"
#include "moai/particles/MOAIParticleEmitter.h"
#include "moai/particles/MOAIParticleForce.h"
#include "moai/particles/MOAIParticlePlugin.h"
#include "moai/particles/MOAIParticleScript.h"

using tuff::ParticleBlock;

namespace {

// One particle in each update, each a unit further along the x axis.
class RowEmitter : public MOAIParticleEmitter {
  DECL_LUA_FACTORY(RowEmitter)

  RowEmitter() { RTTI_SINGLE(MOAIParticleEmitter) }
  void OnUpdate(float /*step*/) override { Surge(1); }
  tuff::ParticleSeed MakeSeed(tuff::ParticleRandom& /*random*/) override { return {{mNext++, 0}}; }

  float mNext = 0;
};

class Vortex : public MOAIParticleForce {
  DECL_LUA_FACTORY(Vortex)

  Vortex() { RTTI_SINGLE(MOAIParticleForce) }
  void Evaluate(const ParticleBlock& particles, float* x, float* y) const override {
    const tuff::Vec3 eye = GetWorldLoc();
    tuff::ForEachLane(particles.count, [&](size_t lane) {
      x[lane] = eye.y - particles[ParticleBlock::Y][lane];
      y[lane] = particles[ParticleBlock::X][lane] - eye.x;
    });
  }
};

float Larger(float a, float b) { return a > b ? a : b; }
constexpr tuff::ParticleOpcode kMax = tuff::OpcodeOf<Larger, 2>();

class RichScript : public MOAIParticleScript {
  DECL_LUA_FACTORY(RichScript)

  RichScript() { RTTI_SINGLE(MOAIParticleScript) }
  void RegisterLuaFuncs(USLuaState& state) override {
    MOAIParticleScript::RegisterLuaFuncs(state);
    BindOpcode<kMax>(state, "max", "r0 = the larger of v0 and v1.", "r0", "v0", "v1");
  }
};

}  // namespace

TEST_CASE_FIXTURE(ParticleTest, "an extension's emitter chooses when and where, in its own space") {
  REGISTER_LUA_CLASS(RowEmitter)
  Run(R"(local emitter = RowEmitter.new()
         emitter:setSystem(system)
         emitter:setLoc(100, 7)
         emitter:setScl(2, 2)
         emitter:start())");
  for (int step = 0; step < 4; ++step) Step(0.125f);
  CHECK(Xs() == Floats{100, 102, 104});
  CHECK(Ys() == Floats{7, 7, 7});
}

TEST_CASE_FIXTURE(ParticleTest, "an extension's force is placed and typed like any other") {
  REGISTER_LUA_CLASS(Vortex)
  Run(R"(local vortex = Vortex.new()
         vortex:setLoc(10, 0)
         vortex:setType(Vortex.OFFSET)
         state:pushForce(vortex)
         system:pushParticle(14, 0)
         system:pushParticle(10, 8))");
  Step(0);
  Step(0.5f);
  CHECK(Xs() == Floats{14, 6});
  CHECK(Ys() == Floats{2, 8});
}

TEST_CASE_FIXTURE(ParticleTest, "an extension's opcode takes every kind of operand") {
  REGISTER_LUA_CLASS(RichScript)
  Run(R"(local render = RichScript.new()
         render:sprite()
         render:max(P.SPRITE_X_LOC, P.PARTICLE_X, const(3))
         render:max(live(1), live(1), P.PARTICLE_X)
         render:set(P.SPRITE_Y_LOC, live(1))
         state:setRenderScript(render)
         for _, x in ipairs({ 1, 5, 2 }) do system:pushParticle(x, 0) end)");
  Step(0);
  CHECK(Xs() == Floats{3, 5, 3});
  CHECK(Ys() == Floats{1, 5, 5});
}

TEST_CASE_FIXTURE(ParticleTest,
                  "a callback plugin has all its registers, and draws after the script") {
  using Plugin = MOAIParticleCallbackPlugin;
  Run(R"(plugin = MOAIParticleCallbackPlugin.new()
         state:setPlugin(plugin)
         state:setTerm(4)
         state:setInitScript(script(function(s) s:set(reg(1), P.PARTICLE_X) end)))");
  Global<Plugin>("plugin").Init(
      [](Plugin::Particle& particle) { particle.registers[4] = 10 * particle.registers[0]; },
      [](Plugin::Particle& particle, Plugin::Sprite& sprite, float t0, float t1, float term) {
        particle.position.y += (t1 - t0) * term;
        sprite.position.x = particle.registers[4]++;
        sprite.color = {1, 0, 0, 0};
        sprite.index = 3;
      },
      5);
  Run("assert(plugin:getSize() == 5) system:pushParticle(1, 0) system:pushParticle(2, 0)");
  Step(1);
  Step(1);
  CHECK(Xs() == Floats{1, 11, 2, 21});
  CHECK(Ys() == Floats{1, 1, 1, 1});
  CHECK(Sprites(&Columns::index) == std::vector<uint32_t>{1, 3, 1, 3});
  CHECK(Sprites(&Columns::color)[1] == 0xff);
}
