#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

Module SceneModule();

}  // namespace tuff
