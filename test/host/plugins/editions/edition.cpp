// A plug-in that is built twice, as if it had been edited. Its class changes its bases and its
// size.
#include <aku_plugin.h>
#include <moai/animation/MOAIAction.h>
#include <moai/scene/MOAIProp.h>

using Base = std::conditional_t<EDITION == 1, MOAIAction, MOAIProp>;

class Edited : public Base {
  DECL_LUA_FACTORY(Edited)

  Edited() { RTTI_SINGLE(Base) }

  void RegisterLuaFuncs(USLuaState& state) override {
    Base::RegisterLuaFuncs(state);
    state.Property<&Edited::mEdition>("edition", "Which build this is.");
  }

  static int CountStart() {
    static int starts = 0;
    return ++starts;
  }

 private:
  int mEdition = EDITION;
};

TUFF_PLUGIN {
  REGISTER_LUA_CLASS(Edited)
  USLuaGlobals().Constant("STARTS", Edited::CountStart());
}
