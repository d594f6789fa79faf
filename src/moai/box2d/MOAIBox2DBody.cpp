#include "moai/box2d/MOAIBox2DBody.h"

#include <box2d/b2_fixture.h>
#include <box2d/b2_joint.h>
#include <box2d/b2_world.h>

#include "moai/box2d/ContactReporter.h"
#include "moai/box2d/FixtureShapes.h"
#include "moai/box2d/MOAIBox2DFixture.h"
#include "moai/box2d/MOAIBox2DJoint.h"
#include "moai/box2d/MOAIBox2DWorld.h"
#include "moai/box2d/Mass.h"
#include "moai/transforms/MOAITransform.h"

namespace box2d = tuff::box2d;

namespace {

b2BodyType CheckBodyType(int type) {
  if (type != b2_staticBody && type != b2_kinematicBody && type != b2_dynamicBody) {
    USRefuse<"box2d.bodyType",
             "the type must be MOAIBox2DBody.STATIC, KINEMATIC or DYNAMIC, got {}">(type);
  }
  return static_cast<b2BodyType>(type);
}

}  // namespace

MOAIBox2DBody::MOAIBox2DBody() : MOAIBox2DPrim(Kind::Body) {
  RTTI_BEGIN
  RTTI_EXTEND(MOAITransformBase)
  RTTI_EXTEND(MOAIBox2DPrim)
  RTTI_END
}

MOAIBox2DBody::~MOAIBox2DBody() {
  if (!IsDestroyed()) mBody->GetUserData().pointer = 0;
}

USRef<MOAIBox2DBody> MOAIBox2DBody::Create(MOAIBox2DWorld& world, int type, float x, float y) {
  world.RefuseIfStepping();
  b2BodyDef definition;
  definition.type = CheckBodyType(type);
  definition.position = world.GetUnits().ToPoint("position", x, y);
  USRef<MOAIBox2DBody> body = USNew<MOAIBox2DBody>();
  definition.userData.pointer = reinterpret_cast<uintptr_t>(body.Get());
  body->mBody = world.GetNative().CreateBody(&definition);
  body->JoinWorld(world);
  body->ResetMassData();
  body->CopyPoseToMatrix();
  return body;
}

USRef<MOAIBox2DFixture> MOAIBox2DBody::AddChain(USLuaTable points, bool closed) {
  const size_t length = lua_objlen(points.state, points.index);
  if (length % 2 != 0) {
    USRefuse<"box2d.listPairs", "the list needs pairs of numbers, got {}",
             USLogId::Box2DInvalidVertexCount>(length);
  }
  const box2d::TwoSidedChain chain(box2d::ReadPoints(points, GetUnits()), closed);
  return MOAIBox2DFixture::Create(*this, chain.front, &chain.back);
}

USRef<MOAIBox2DFixture> MOAIBox2DBody::AddCircle(float x, float y, float radius) {
  return MOAIBox2DFixture::Create(*this, box2d::MakeCircle(x, y, radius, GetUnits()));
}

std::vector<USRef<MOAIBox2DFixture>> MOAIBox2DBody::AddEdges(USLuaTable points) {
  const std::vector<b2Vec2> ends = box2d::ReadPoints(points, GetUnits());
  if (ends.size() < 2) {
    USRefuse<"box2d.edgePoints", "an edge needs 2 points, got {}",
             USLogId::Box2DInvalidVertexCount>(ends.size());
  }
  std::vector<USRef<MOAIBox2DFixture>> fixtures;
  for (size_t i = 1; i < ends.size(); i += 2) {
    fixtures.push_back(MOAIBox2DFixture::Create(*this, box2d::MakeEdge(ends[i - 1], ends[i])));
  }
  return fixtures;
}

USRef<MOAIBox2DFixture> MOAIBox2DBody::AddPolygon(USLuaTable points) {
  return MOAIBox2DFixture::Create(*this, box2d::MakePolygon(box2d::ReadPoints(points, GetUnits())));
}

USRef<MOAIBox2DFixture> MOAIBox2DBody::AddRect(float xMin, float yMin, float xMax, float yMax,
                                               float radians) {
  return MOAIBox2DFixture::Create(*this,
                                  box2d::MakeRect({xMin, yMin, xMax, yMax}, radians, GetUnits()));
}

bool MOAIBox2DBody::IsFixedRotation() const {
  GetWorld();
  return mFixedRotation;
}

void MOAIBox2DBody::SetFixedRotation(bool fixed) {
  if (IsFixedRotation() == fixed) return;
  mFixedRotation = fixed;
  ResetMassData();
}

void MOAIBox2DBody::ResetMassData() {
  if (GetWorld().IsStepping()) return GetWorld().ResetMassAfterStep(*this);
  mBody->SetFixedRotation(mFixedRotation);
  if (mBody->GetType() == b2_dynamicBody) box2d::ApplyMass(*mBody, box2d::SumFixtureMasses(*mBody));
}

void MOAIBox2DBody::SetMassData(float mass, std::optional<float> inertia,
                                std::optional<float> centerX, std::optional<float> centerY) {
  GetWorld().RefuseIfStepping();
  // Moai scales the defaults too, though they are in metres already; games are tuned to that.
  const b2Vec2 center = mBody->GetLocalCenter();
  box2d::ApplyMass(
      *mBody, {box2d::CheckMagnitude("mass", mass),
               GetUnits().ToPoint("centre", centerX.value_or(center.x), centerY.value_or(center.y),
                                  box2d::kMaxShapeCoordinate),
               GetUnits().ToMoment("inertia", inertia.value_or(mBody->GetInertia()), FLT_MAX)});
}

void MOAIBox2DBody::SetActive(bool active) {
  GetWorld().RefuseIfStepping();
  if (active) {
    mBody->SetEnabled(true);
  } else {
    GetWorld().EndContactsBy(*mBody, [&] { mBody->SetEnabled(false); });
  }
}

void MOAIBox2DBody::SetTransform(float x, float y, float degrees) {
  GetWorld().RefuseIfStepping();
  mBody->SetTransform(GetUnits().ToPoint("position", x, y), box2d::ToRadians("angle", degrees));
  ScheduleUpdate();
}

void MOAIBox2DBody::SetType(int type) {
  GetWorld().RefuseIfStepping();
  const b2BodyType checked = CheckBodyType(type);
  ScheduleUpdate();
  if (checked == mBody->GetType()) return;
  GetWorld().EndContactsBy(*mBody, [&] {
    mBody->SetType(checked);
    ResetMassData();
  });
}

void MOAIBox2DBody::RecoverFromOverflow() {
  const float meters = GetUnits().GetMetersPerUnit();
  const auto restore = [&](float coordinate) {
    if (std::isnan(coordinate)) return 0.f;
    return std::clamp(coordinate * meters, -box2d::kMaxCoordinate, box2d::kMaxCoordinate);
  };
  const tuff::Affine3D& last = mLocalToWorldMtx;
  GetWorld().EndContactsBy(*mBody, [&] {
    const bool wasEnabled = mBody->IsEnabled();
    const b2BodyType type = mBody->GetType();
    mBody->SetEnabled(false);
    mBody->SetTransform({restore(last.origin.x), restore(last.origin.y)},
                        std::atan2(last.x.y, last.x.x));
    // An overflow spreads to the static bodies that it touches, and they ignore these setters.
    if (type == b2_staticBody) mBody->SetType(b2_kinematicBody);
    mBody->SetAwake(false);
    mBody->SetAwake(true);
    mBody->SetType(type);
    mBody->SetEnabled(wasEnabled);
  });
  ScheduleUpdate();
}

void MOAIBox2DBody::DestroyNow() {
  MOAIBox2DWorld& world = GetWorld();
  const auto forEachFixture = [&](auto visit) {
    for (b2Fixture* native = mBody->GetFixtureList(); native; native = native->GetNext()) {
      auto* fixture = Of<MOAIBox2DFixture>(*native);
      if (fixture && !fixture->IsBackSide(*native)) visit(*fixture);
    }
  };
  if (box2d::ContactReporter* reporter = world.GetReporter()) {
    const box2d::ContactReporter::Pairs touching = reporter->FindTouching(*mBody, nullptr);
    forEachFixture([](MOAIBox2DFixture& fixture) { fixture.mHasEndedContacts = true; });
    reporter->ReportEnds(touching);
  }
  while (b2JointEdge* edge = mBody->GetJointList()) MOAIBox2DJoint::DestroyNative(*edge->joint);
  forEachFixture([](MOAIBox2DFixture& fixture) {
    fixture.mHandler.Clear();
    fixture.LeaveWorld();
  });
  world.GetNative().DestroyBody(mBody);
  LeaveWorld();
}

void MOAIBox2DBody::OnDepNodeUpdate() {
  if (!IsDestroyed()) CopyPoseToMatrix();
}

void MOAIBox2DBody::CopyPoseToMatrix() {
  const b2Transform& pose = mBody->GetTransform();
  if (std::isnan(pose.q.s)) return;  // A handler may force an update in a step that overflows.
  mLocalToWorldMtx.x = {pose.q.c, pose.q.s, 0};
  mLocalToWorldMtx.y = {-pose.q.s, pose.q.c, 0};
  mLocalToWorldMtx.origin = tuff::Vec3(GetWorld().GetUnits().FromMeters(pose.p), 0);
}

bool MOAIBox2DBody::ApplyAttrOp(AttrId id, MOAIAttrOp& op) {
  const bool isAngle = id == MOAITransform::ATTR_Z_ROT;
  const bool isLocation = id == MOAITransform::ATTR_X_LOC || id == MOAITransform::ATTR_Y_LOC;
  if (IsDestroyed() || !(isAngle || isLocation)) return MOAITransformBase::ApplyAttrOp(id, op);

  b2Vec2 position = mBody->GetPosition();
  float angle = mBody->GetAngle();
  float& part = isAngle ? angle : id == MOAITransform::ATTR_X_LOC ? position.x : position.y;
  const double scale = isAngle ? tuff::kRadiansPerDegree : GetUnits().GetMetersPerUnit();
  const double value = op.Apply(part / scale) * scale;
  if (!op.Writes()) return true;
  if (GetWorld().IsStepping()) {
    USWarn<"box2d.movedInStep", "a body cannot be moved during its world's step",
           USLogId::Box2DWorldIsLocked>();
  } else if (!(std::abs(value) <= box2d::kMaxCoordinate)) {
    USWarn<"box2d.bodyPlace", "a body's location or angle must be finite and within range">();
  } else {
    part = static_cast<float>(value);
    mBody->SetTransform(position, angle);
  }
  return true;
}
