#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

Module ChipmunkModule();

}  // namespace tuff
