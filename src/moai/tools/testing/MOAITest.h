#pragma once

#include <string>
#include <vector>

#include "moai/core/MOAIContext.h"
#include "moai/tools/testing/MOAITestCase.h"

// The cases that a test file has declared. A host runs one of them in each context.
class MOAITest : public virtual USLuaObject {
  DECL_LUA_SINGLETON(MOAITest)

 public:
  struct Declared {
    std::string name;
    USLuaRef body;
  };

  MOAITest() { RTTI_SINGLE(USLuaObject) }
  void RegisterLuaClass(USLuaState& state) override;

  // Refuses an index that has no case.
  const Declared& GetCase(size_t index) const;
  void Start(size_t index, std::string folder, bool updatesPictures);
  // Resumes the running case, and returns whether it goes on.
  bool Resume() const { return mRunning && mRunning->Resume(); }

 private:
  std::vector<Declared> mCases;
  USRef<MOAITestCase> mRunning;
};
