#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

Module Box2DModule();

}  // namespace tuff
