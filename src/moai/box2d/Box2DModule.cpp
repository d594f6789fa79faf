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
  return {.start = USLuaRegister<MOAIBox2DArbiter, MOAIBox2DBody, MOAIBox2DDistanceJoint,
                                 MOAIBox2DFixture, MOAIBox2DFrictionJoint, MOAIBox2DGearJoint,
                                 MOAIBox2DMotorJoint, MOAIBox2DMouseJoint, MOAIBox2DPrismaticJoint,
                                 MOAIBox2DPulleyJoint, MOAIBox2DRevoluteJoint, MOAIBox2DRopeJoint,
                                 MOAIBox2DWeldJoint, MOAIBox2DWheelJoint, MOAIBox2DWorld>};
}

}  // namespace tuff
