#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

// What games use beyond the classes of Moai 1.5. Start it after every class that it adds to.
Module CompatModule();

}  // namespace tuff
