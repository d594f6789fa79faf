#pragma once

#include <moai/animation/MOAIAction.h>

// An action that burns for a time, and a log message that scripts can reword.
class Fuse : public MOAIAction {
  DECL_LUA_FACTORY(Fuse)

  // Ids from 1000 up are free for extensions.
  static constexpr USLogId kAlreadyLit{1000};

  Fuse() { RTTI_SINGLE(MOAIAction) }

  void RegisterLuaClass(USLuaState& state) override {
    MOAIAction::RegisterLuaClass(state);
    state.Constant("LOG_ALREADY_LIT", kAlreadyLit);
  }

  void RegisterLuaFuncs(USLuaState& state) override {
    MOAIAction::RegisterLuaFuncs(state);
    state.Method<&Fuse::SetLength>("setLength", "Sets how long the fuse burns.", "seconds");
    state.Method("isLit", "Returns whether it is burning.", [](Fuse& self) { return self.mLit; });
    state.Method("douse", "Puts it out at its next update.", [](Fuse& self) { self.mWet = true; });
  }

  void SetLength(float seconds) {
    if (mLit) USRefuse(kAlreadyLit, "the fuse is already lit");
    mSecondsLeft = seconds;
  }

  bool IsDone() override { return mSecondsLeft <= 0; }

 protected:
  void OnStart() override {
    mLit = true;
    mWet = false;
  }
  void OnStop() override { mLit = false; }
  void OnUpdate(float step) override {
    if (mWet) return Stop();
    mSecondsLeft -= step;
  }

 private:
  float mSecondsLeft = 1;
  bool mLit = false;
  bool mWet = false;
};
