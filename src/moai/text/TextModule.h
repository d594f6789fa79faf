#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

Module TextModule();

}  // namespace tuff
