#include "moai/core/MOAIContext.h"
#include "moai/images/MOAIImage.h"

namespace tuff {

Module ImagesModule() { return {.start = USLuaRegister<MOAIImage>}; }

}  // namespace tuff
