#pragma once

#include <doctest/doctest.h>

#include "aku/Modules.h"
#include "moai/animation/MOAIActionMgr.h"
#include "moai/animation/MOAINodeMgr.h"
#include "moai/core/Clock.h"
#include "moai/particles/MOAIParticleSystem.h"

// A context with the globals `system` and `state`, the system's first. No OpenGL is needed.
class ParticleTest : public MOAIContext {
 public:
  ParticleTest() {
    GetLog().SetStrict(true);
    tuff::Clock::Get().AdvanceVirtualTime(0);
    StartModule(tuff::AnimationModule());
    StartModule(tuff::DecksModule());
    StartModule(tuff::ParticlesModule());
    Run(R"(P = MOAIParticleScript
           const, reg, live = P.packConst, P.packReg, P.packLiveReg
           state, system = MOAIParticleState.new(), MOAIParticleSystem.new()
           system:reserveParticles(1000, 2)
           system:reserveSprites(4000)
           system:reserveStates(1)
           system:setState(1, state)
           system:setDeck(MOAIGfxQuad2D.new())
           system:start()
           function script(build)
             local made = P.new()
             build(made)
             return made
           end
           state:setRenderScript(script(function(s) s:sprite() end)))");
    Step(0);
  }

  void Run(const std::string& code) { REQUIRE(RunString(code, "=test")); }

  template <class T>
  T& Global(const char* name) {
    const USLuaScope scope;
    lua_getglobal(scope, name);
    return scope.CheckLuaObject<T>(-1);
  }

  static void Step(float seconds) {
    MOAIActionMgr::Get().Update(seconds);
    MOAINodeMgr::Get().Update();
  }

  using Columns = tuff::SpritePool::Columns;
  using Floats = std::vector<float>;

  template <class Cell>
  std::vector<Cell> Sprites(Cell* Columns::*column) {
    const tuff::SpritePool& sprites = Global<MOAIParticleSystem>("system").GetSprites();
    const Cell* first = sprites.GetColumns().*column;
    return {first, first + sprites.GetCount()};
  }
  Floats Xs() { return Sprites(&Columns::x); }
  Floats Ys() { return Sprites(&Columns::y); }
};
