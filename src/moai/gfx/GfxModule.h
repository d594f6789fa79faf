#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

Module GfxModule();

}  // namespace tuff
