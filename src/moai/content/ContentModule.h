#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

Module ContentModule();

}  // namespace tuff
