#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

Module DecksModule();

}  // namespace tuff
