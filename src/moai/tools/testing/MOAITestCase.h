#pragma once

#include <map>
#include <string>

#include "moai/core/Math.h"
#include "uslua/uslua.h"

// One running test: a coroutine that plays the game between its frames.
class MOAITestCase : public virtual USLuaObject {
  DECL_LUA_FACTORY(MOAITestCase)

 public:
  MOAITestCase() { RTTI_SINGLE(USLuaObject) }
  void RegisterLuaClass(USLuaState& state) override { state.RefuseNew(); }
  void RegisterLuaFuncs(USLuaState& state) override;

  // The reference pictures are in `folder`.
  void Prepare(const USLuaRef& body, std::string folder, bool updatesPictures);
  // Call it after each frame. Returns whether the case goes on; a failure is reported as an error.
  bool Resume();

 private:
  // Runs a method so that a refusal is a Lua error, which fails the case, and a wait is a yield.
  template <void (MOAITestCase::*kMethod)(const USLuaState& arguments)>
  static int Enter(lua_State* L);
  bool IsWaiting();
  void EndWait();
  void RequireOwnThread(lua_State* L) const;
  void Fail(const std::string& message);
  lua_State* GetThread() const;

  static void Hold(const std::string& name, bool down);
  void Press(const USLuaState& arguments);
  void LetGo(const USLuaState& arguments);
  void Tap(const USLuaState& arguments);
  void Move(const USLuaState& arguments);
  void Point(const USLuaState& arguments);
  void Touch(const USLuaState& arguments);
  void Lift(const USLuaState& arguments);
  void Click(const USLuaState& arguments);
  void Type(const USLuaState& arguments);
  void Step(const USLuaState& arguments);
  void WaitUntil(const USLuaState& arguments);
  void MatchFrame(const USLuaState& arguments);

  USLuaRef mThread;
  USLuaRef mCondition;
  std::string mTimeOutMessage;
  std::string mTapped;
  std::map<int, tuff::Vec2> mFingers;  // Those that are down.
  std::string mFolder;
  int64_t mFramesLeft = 0;
  bool mHasStarted = false;
  bool mHasFailed = false;
  bool mUpdatesPictures = false;
};
