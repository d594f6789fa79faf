#include "moai/chipmunk/MOAICp.h"
#include "moai/chipmunk/MOAICpArbiter.h"
#include "moai/chipmunk/MOAICpBody.h"
#include "moai/chipmunk/MOAICpConstraint.h"
#include "moai/chipmunk/MOAICpShape.h"
#include "moai/chipmunk/MOAICpSpace.h"
#include "moai/core/MOAIContext.h"

namespace tuff {

Module ChipmunkModule() {
  return {.start = USLuaRegister<MOAICp, MOAICpArbiter, MOAICpBody, MOAICpConstraint, MOAICpShape,
                                 MOAICpSpace>};
}

}  // namespace tuff
