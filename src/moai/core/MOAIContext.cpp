#include "moai/core/MOAIContext.h"

MOAIContext::~MOAIContext() {
  USLuaRuntime* const previous = GetCurrent();
  SetCurrent(this);
  for (; !mModules.empty(); mModules.pop_back()) {
    if (mModules.back().stop) mModules.back().stop();
  }
  SetCurrent(previous);
  Close();
}

void MOAIContext::StartModule(const tuff::Module& module) {
  module.start();
  mModules.push_back(module);
}

void MOAIContext::EndEngineClasses() { mEngineClassCount = GetClasses().size(); }

bool MOAIContext::IsExtension(const USTypeInfo& type) const {
  const USLuaClass* luaClass = FindClass(type);
  return luaClass && luaClass->GetOrdinal() >= mEngineClassCount;
}
