#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

Module HttpModule();

}  // namespace tuff
