#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

Module TransformsModule();

}  // namespace tuff
