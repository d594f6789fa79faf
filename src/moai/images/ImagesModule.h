#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

Module ImagesModule();

}  // namespace tuff
