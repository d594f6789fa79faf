#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

Module AudioModule();

}  // namespace tuff
