#include "moai/transforms/TransformsModule.h"

#include "moai/transforms/MOAIColor.h"
#include "moai/transforms/MOAITransform.h"

namespace tuff {

Module TransformsModule() {
  return {.start = [] {
    REGISTER_LUA_CLASS(MOAIColor)
    REGISTER_LUA_CLASS(MOAITransform)
    REGISTER_LUA_CLASS(MOAITransform2D)
  }};
}

}  // namespace tuff
