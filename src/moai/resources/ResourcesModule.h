#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

Module ResourcesModule();

}  // namespace tuff
