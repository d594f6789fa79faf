#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

Module FilesModule();

}  // namespace tuff
