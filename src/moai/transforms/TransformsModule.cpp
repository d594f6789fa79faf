#include "moai/core/MOAIContext.h"
#include "moai/transforms/MOAIColor.h"
#include "moai/transforms/MOAITransform.h"

namespace tuff {

Module TransformsModule() {
  return {.start = USLuaRegister<MOAIColor, MOAITransform, MOAITransform2D>};
}

}  // namespace tuff
