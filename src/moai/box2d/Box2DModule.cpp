#include "moai/box2d/Box2DModule.h"

#include "moai/box2d/LinkageJoints.h"
#include "moai/box2d/MOAIBox2DArbiter.h"
#include "moai/box2d/MOAIBox2DBody.h"
#include "moai/box2d/MOAIBox2DFixture.h"
#include "moai/box2d/MOAIBox2DWorld.h"
#include "moai/box2d/MotorizedJoints.h"
#include "moai/box2d/PoseJoints.h"
#include "moai/box2d/TetherJoints.h"

namespace tuff {

Module Box2DModule() {
  return {.start = [] {
    REGISTER_LUA_CLASS(MOAIBox2DArbiter)
    REGISTER_LUA_CLASS(MOAIBox2DBody)
    REGISTER_LUA_CLASS(MOAIBox2DDistanceJoint)
    REGISTER_LUA_CLASS(MOAIBox2DFixture)
    REGISTER_LUA_CLASS(MOAIBox2DFrictionJoint)
    REGISTER_LUA_CLASS(MOAIBox2DGearJoint)
    REGISTER_LUA_CLASS(MOAIBox2DMotorJoint)
    REGISTER_LUA_CLASS(MOAIBox2DMouseJoint)
    REGISTER_LUA_CLASS(MOAIBox2DPrismaticJoint)
    REGISTER_LUA_CLASS(MOAIBox2DPulleyJoint)
    REGISTER_LUA_CLASS(MOAIBox2DRevoluteJoint)
    REGISTER_LUA_CLASS(MOAIBox2DRopeJoint)
    REGISTER_LUA_CLASS(MOAIBox2DWeldJoint)
    REGISTER_LUA_CLASS(MOAIBox2DWheelJoint)
    REGISTER_LUA_CLASS(MOAIBox2DWorld)
  }};
}

}  // namespace tuff
