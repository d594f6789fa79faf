#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

Module ParticlesModule();

}  // namespace tuff
