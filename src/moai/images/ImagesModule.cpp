#include "moai/images/ImagesModule.h"

#include "moai/images/MOAIImage.h"

namespace tuff {

Module ImagesModule() {
  return {.start = [] { REGISTER_LUA_CLASS(MOAIImage) }};
}

}  // namespace tuff
