#include <box2d/b2_body.h>
#include <box2d/b2_circle_shape.h>
#include <box2d/b2_world.h>

#include "moai/box2d/MOAIBox2DArbiter.h"
#include "moai/box2d/MOAIBox2DBody.h"
#include "moai/box2d/MOAIBox2DFixture.h"
#include "moai/box2d/MOAIBox2DJoint.h"
#include "moai/box2d/MOAIBox2DWorld.h"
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
  USLuaRegister<MOAIBox2DArbiter, MOAIBox2DBody, MOAIBox2DFixture, MOAIBox2DWorld>();
  box2d::RegisterLinkageJoints();
  box2d::RegisterMotorizedJoints();
  box2d::RegisterPoseJoints();
  box2d::RegisterTetherJoints();
}

}  // namespace

Module Box2DModule() { return {.start = StartBox2D}; }

}  // namespace tuff
