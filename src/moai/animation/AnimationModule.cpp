#include "moai/animation/MOAIActionMgr.h"
#include "moai/animation/MOAIAnim.h"
#include "moai/animation/MOAICoroutine.h"
#include "moai/animation/MOAIEaseDriver.h"
#include "moai/animation/MOAIScriptNode.h"
#include "moai/animation/MOAITween.h"
#include "moai/core/MOAIContext.h"
#include "uslua/USLuaExtensions.h"

namespace tuff {
namespace {

class MOAIEaseType : public virtual USLuaObject {
  DECL_LUA_SINGLETON(MOAIEaseType)

 public:
  MOAIEaseType() { RTTI_SINGLE(USLuaObject) }

  void RegisterLuaClass(USLuaState& state) override {
    state.Constant("BACK", Ease::Back);
    state.Constant("BACK_AT_BOTH_ENDS", Ease::BackAtBothEnds);
    state.Constant("BACK_AT_START", Ease::BackAtStart);
    state.Constant("BOUNCE", Ease::Bounce);
    state.Constant("BOUNCE_AT_BOTH_ENDS", Ease::BounceAtBothEnds);
    state.Constant("BOUNCE_AT_START", Ease::BounceAtStart);
    state.Constant("EASE_IN", Ease::In);
    state.Constant("EASE_OUT", Ease::Out);
    state.Constant("ELASTIC", Ease::Elastic);
    state.Constant("ELASTIC_AT_BOTH_ENDS", Ease::ElasticAtBothEnds);
    state.Constant("ELASTIC_AT_START", Ease::ElasticAtStart);
    state.Constant("FLAT", Ease::Flat);
    state.Constant("LINEAR", Ease::Linear);
    state.Constant("SHARP_EASE_IN", Ease::SharpIn);
    state.Constant("SHARP_EASE_OUT", Ease::SharpOut);
    state.Constant("SHARP_SMOOTH", Ease::SharpSmooth);
    state.Constant("SMOOTH", Ease::Smooth);
    state.Constant("SOFT_EASE_IN", Ease::SoftIn);
    state.Constant("SOFT_EASE_OUT", Ease::SoftOut);
    state.Constant("SOFT_SMOOTH", Ease::SoftSmooth);
  }
};

void StartAnimation() {
  USLuaRegister<MOAIAction, MOAIActionMgr, MOAIAnim, MOAIAnimCurve, MOAIAnimCurveQuat,
                MOAIAnimCurveVec, MOAICoroutine, MOAIEaseDriver, MOAIEaseType, MOAIScriptNode,
                MOAITimer, MOAITween>();
  USLuaExtensions::AddStatics<MOAIEaseDriver>(MOAITween::RegisterEaseDriverFuncs);
  USLuaScope().SetField(LUA_GLOBALSINDEX, "MOAIThread", USLuaRef::GetGlobal("MOAICoroutine"));
}

}  // namespace

Module AnimationModule() { return {.start = StartAnimation}; }

}  // namespace tuff
