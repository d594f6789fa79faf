#include "moai/core/MOAIContext.h"
#include "moai/tools/testing/MOAITest.h"

namespace tuff {

Module TestingModule() { return {.start = USLuaRegister<MOAITest, MOAITestCase>}; }

}  // namespace tuff
