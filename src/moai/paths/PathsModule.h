#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

Module PathsModule();

}  // namespace tuff
