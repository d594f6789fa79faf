#include "moai/chipmunk/ChipmunkModule.h"

#include "moai/chipmunk/MOAICp.h"
#include "moai/chipmunk/MOAICpArbiter.h"
#include "moai/chipmunk/MOAICpBody.h"
#include "moai/chipmunk/MOAICpConstraint.h"
#include "moai/chipmunk/MOAICpShape.h"
#include "moai/chipmunk/MOAICpSpace.h"

namespace tuff {

Module ChipmunkModule() {
  return {.start = [] {
    REGISTER_LUA_CLASS(MOAICp)
    REGISTER_LUA_CLASS(MOAICpArbiter)
    REGISTER_LUA_CLASS(MOAICpBody)
    REGISTER_LUA_CLASS(MOAICpConstraint)
    REGISTER_LUA_CLASS(MOAICpShape)
    REGISTER_LUA_CLASS(MOAICpSpace)
  }};
}

}  // namespace tuff
