#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

Module InputModule();

}  // namespace tuff
