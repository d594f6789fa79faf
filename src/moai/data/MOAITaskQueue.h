#pragma once

#include "uslua/uslua.h"

// Says where a script's tasks run; TaskService runs them. A plain queue's run at the start of the
// next frame.
class MOAITaskQueue : public virtual USLuaObject {
  DECL_LUA_FACTORY(MOAITaskQueue)

  MOAITaskQueue() { RTTI_SINGLE(USLuaObject) }
  virtual bool RunsInBackground() const { return false; }
};

class MOAITaskThread : public MOAITaskQueue {
  DECL_LUA_FACTORY(MOAITaskThread)

  MOAITaskThread() { RTTI_SINGLE(MOAITaskQueue) }
  bool RunsInBackground() const override { return true; }
};
