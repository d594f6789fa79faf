#include <box2d/b2_body.h>
#include <box2d/b2_circle_shape.h>
#include <box2d/b2_world.h>

#include "moai/box2d/LinkageJoints.h"
#include "moai/box2d/MOAIBox2DArbiter.h"
#include "moai/box2d/MOAIBox2DBody.h"
#include "moai/box2d/MOAIBox2DFixture.h"
#include "moai/box2d/MOAIBox2DWorld.h"
#include "moai/box2d/MotorizedJoints.h"
#include "moai/box2d/PoseJoints.h"
#include "moai/box2d/TetherJoints.h"
#include "moai/core/MOAIContext.h"

namespace tuff {
namespace {

// The library fills a global table at the process's first contact, without a lock.
bool MakeFirstContact() {
  const auto world = std::make_unique<b2World>(b2Vec2(0, 0));
  b2BodyDef definition;
  definition.type = b2_dynamicBody;
  const b2CircleShape circle;
  for (int body = 0; body < 2; ++body) world->CreateBody(&definition)->CreateFixture(&circle, 0);
  world->Step(0, 0, 0);
  return world->GetContactCount() > 0;
}

void StartBox2D() {
  [[maybe_unused]] static const bool kMadeContact = MakeFirstContact();
  USLuaRegister<MOAIBox2DArbiter, MOAIBox2DBody, MOAIBox2DDistanceJoint, MOAIBox2DFixture,
                MOAIBox2DFrictionJoint, MOAIBox2DGearJoint, MOAIBox2DMotorJoint,
                MOAIBox2DMouseJoint, MOAIBox2DPrismaticJoint, MOAIBox2DPulleyJoint,
                MOAIBox2DRevoluteJoint, MOAIBox2DRopeJoint, MOAIBox2DWeldJoint, MOAIBox2DWheelJoint,
                MOAIBox2DWorld>();
}

}  // namespace

Module Box2DModule() { return {.start = StartBox2D}; }

}  // namespace tuff
