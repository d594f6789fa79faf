#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

Module CoreModule();

}  // namespace tuff
