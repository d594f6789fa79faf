// Classes whose hooks fail on demand: the global `failIn` names the hook.
#include <aku_plugin.h>
#include <moai/animation/MOAIAction.h>
#include <moai/gfx/Shapes.h>
#include <moai/gfx/USDrawBuffer.h>
#include <moai/input/MOAIInputMgr.h>
#include <moai/particles/MOAIParticleForce.h>
#include <moai/scene/MOAIProp.h>
#include <moai/widgets/MOAIWidget.h>

namespace {

void Enter(std::string_view hook) {
  if (USLuaRef::GetGlobal("failIn").As<std::string>({}) != hook) return;
  USLuaRef::GetGlobal("onFailure").Call();
  const auto how = USLuaRef::GetGlobal("failBy").As<std::string>({});
  if (how == "refusal") USRefuse("no way");
  if (how == "number") throw 42;
  throw std::runtime_error("no way");
}

class BadProp : public MOAIProp2D {
  DECL_LUA_FACTORY(BadProp)

  BadProp() { RTTI_SINGLE(MOAIProp2D) }
  void Draw() override { Enter("Draw"); }
  void DrawDebug() override { Enter("DrawDebug"); }

 protected:
  void OnDepNodeUpdate() override {
    Enter("OnDepNodeUpdate");
    MOAIProp2D::OnDepNodeUpdate();
  }
  BoundsStatus GetLocalFrame(tuff::Rect& /*frame*/) override {
    Enter("GetLocalFrame");
    return BOUNDS_GLOBAL;
  }
};

class BadDeck : public MOAIDeck {
  DECL_LUA_FACTORY(BadDeck)

  BadDeck() { RTTI_SINGLE(MOAIDeck) }
  bool Bind() override {
    Enter("Bind");
    return true;
  }
  void Draw(uint32_t /*item*/, tuff::Vec3 /*offset*/, tuff::Vec2 /*scale*/) override {
    Enter("Draw");
  }
  tuff::Box GetBounds(uint32_t /*item*/) override {
    Enter("GetBounds");
    return tuff::Box::Of({0, 0, 1, 1});
  }
};

class BadAction : public MOAIAction {
  DECL_LUA_FACTORY(BadAction)

  BadAction() { RTTI_SINGLE(MOAIAction) }
  bool IsDone() override {
    Enter("IsDone");
    return mUpdates > 2;
  }

 protected:
  void OnStart() override { Enter("OnStart"); }
  void OnStop() override { Enter("OnStop"); }
  void OnUpdate(float /*step*/) override {
    Enter("OnUpdate");
    ++mUpdates;
  }

 private:
  int mUpdates = 0;
};

class BadSensor : public MOAISensor {
  DECL_LUA_FACTORY(BadSensor)

  struct Event {};
  BadSensor() { RTTI_SINGLE(MOAISensor) }
  static void HandleEvent(const Event& /*event*/) { Enter("HandleEvent"); }
  void Reset() override { Enter("Reset"); }
};

class BadForce : public MOAIParticleForce {
  DECL_LUA_FACTORY(BadForce)

  BadForce() { RTTI_SINGLE(MOAIParticleForce) }
  void Evaluate(const tuff::ParticleBlock& particles, float* x, float* y) const override {
    Enter("Evaluate");
    MOAIParticleForce::Evaluate(particles, x, y);
  }
};

class BadWidget : public MOAIWidget {
  DECL_LUA_FACTORY(BadWidget)

  BadWidget() { RTTI_SINGLE(MOAIWidget) }

 protected:
  bool IsInteractive() const override { return true; }
  void OnActivate() override { Enter("OnActivate"); }
  void Paint(tuff::WidgetPainter& /*painter*/, const tuff::WidgetLook& /*look*/) override {
    Enter("Paint");
  }
  tuff::Vec2 MeasureContent(float /*width*/) override {
    Enter("MeasureContent");
    return {1, 1};
  }
};

}  // namespace

TUFF_PLUGIN {
  USLuaRegister<BadProp, BadDeck, BadAction, BadForce, BadWidget>();
  USLuaGlobals().Function("feedBadSensor", "Queues an event.", [] {
    MOAIInputMgr& input = MOAIInputMgr::Get();
    if (!input.FindDevice(100)) {
      input.SetDevice(100, "bad");
      input.SetSensor<BadSensor>(100, 0, "sensor");
    }
    input.Enqueue<BadSensor>(100, 0, {});
  });
}
