#pragma once

#include "moai/core/Checksum.h"
#include "moai/core/MOAIContext.h"

namespace tuff {

// Once it exists, it takes in the place and colour of each vertex that the game draws in a batch.
struct DrawChecksum : Service<DrawChecksum> {
  Checksum sum;
};

}  // namespace tuff
