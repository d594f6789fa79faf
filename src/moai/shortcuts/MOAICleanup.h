#pragma once

#include "moai/animation/MOAIAction.h"

// An action that ties something else, such as a layer, to a scope: it cleans that up when it stops.
class MOAICleanup : public MOAIAction {
  DECL_LUA_FACTORY(MOAICleanup)

 public:
  MOAICleanup() { RTTI_SINGLE(MOAIAction) }
  void RegisterLuaClass(USLuaState& state) override { state.RefuseNew(); }

  // Starts a cleanup in the current scope. Like any plain action, it ends with its last child
  // unless told otherwise.
  template <auto kTidy, class Subject>
  static USRef<MOAICleanup> StartFor(Subject& subject) {
    USRef<MOAICleanup> cleanup = USNew<MOAICleanup>();
    cleanup->mSubject.Set(*cleanup, &subject);
    cleanup->mTidy = [](USLuaObject& object) { kTidy(*object.AsType<Subject>()); };
    cleanup->Start();
    return cleanup;
  }

 protected:
  void OnStop() override {
    if (mSubject) mTidy(*mSubject);
  }

 private:
  USLuaMember<USLuaObject> mSubject;
  void (*mTidy)(USLuaObject& subject) = nullptr;
};
