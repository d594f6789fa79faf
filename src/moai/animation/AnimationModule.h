#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

Module AnimationModule();

}  // namespace tuff
