#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

Module SimModule();

}  // namespace tuff
