#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

Module GridsModule();

}  // namespace tuff
