#include "moai/box2d/MOAIBox2DFixture.h"

#include <box2d/b2_contact.h>

#include "moai/box2d/ContactReporter.h"
#include "moai/box2d/MOAIBox2DBody.h"
#include "moai/box2d/MOAIBox2DWorld.h"
#include "moai/box2d/TinyValues.h"

namespace box2d = tuff::box2d;

MOAIBox2DFixture::MOAIBox2DFixture() : MOAIBox2DPrim(Kind::Fixture) { RTTI_SINGLE(MOAIBox2DPrim) }

template <class Visit>
void MOAIBox2DFixture::ForEachSide(Visit visit) {
  visit(GetNative());
  if (mBackSide) visit(*mBackSide);
}

MOAIBox2DFixture::~MOAIBox2DFixture() {
  if (IsDestroyed()) return;
  mFixture->GetUserData().pointer = 0;
  if (mBackSide) mBackSide->GetUserData().pointer = 0;
}

USRef<MOAIBox2DFixture> MOAIBox2DFixture::Create(MOAIBox2DBody& body, const b2Shape& shape,
                                                 const b2Shape* backSide) {
  MOAIBox2DWorld& world = body.GetWorld();
  world.RefuseIfStepping();
  USRef<MOAIBox2DFixture> fixture = USNew<MOAIBox2DFixture>();
  b2FixtureDef definition;
  definition.userData.pointer = reinterpret_cast<uintptr_t>(fixture.Get());
  definition.shape = &shape;
  fixture->mFixture = body.GetNative().CreateFixture(&definition);
  if (backSide) {
    definition.shape = backSide;
    fixture->mBackSide = body.GetNative().CreateFixture(&definition);
  }
  fixture->JoinWorld(world);
  fixture->ForEachSide([](b2Fixture& side) { box2d::ZeroTinyCoordinates(*side.GetShape()); });
  return fixture;
}

b2Fixture& MOAIBox2DFixture::GetNative() const {
  GetWorld();
  return *mFixture;
}

MOAIBox2DBody* MOAIBox2DFixture::GetBody() const {
  return Of<MOAIBox2DBody>(*GetNative().GetBody());
}

std::tuple<uint16_t, uint16_t, int16_t> MOAIBox2DFixture::GetFilter() const {
  const b2Filter& filter = GetNative().GetFilterData();
  return {filter.categoryBits, filter.maskBits, filter.groupIndex};
}

void MOAIBox2DFixture::SetFilter(uint16_t category, uint16_t mask, std::optional<int16_t> group) {
  b2Filter filter = GetNative().GetFilterData();
  filter.categoryBits = category;
  filter.maskBits = mask;
  filter.groupIndex = group.value_or(filter.groupIndex);
  ForEachSide([&](b2Fixture& side) { side.SetFilterData(filter); });
}

void MOAIBox2DFixture::SetDensity(float density) {
  // A density is per square unit, so it is divided by the unit's area.
  mDensity = box2d::CheckNotNegative("density", GetUnits().FromMoment(density));
}

void MOAIBox2DFixture::SetFriction(float friction) {
  box2d::CheckNotNegative("friction", friction);
  ForEachSide([&](b2Fixture& side) { side.SetFriction(friction); });
}

void MOAIBox2DFixture::SetRestitution(float restitution) {
  box2d::CheckMagnitude("restitution", restitution);
  ForEachSide([&](b2Fixture& side) { side.SetRestitution(restitution); });
}

void MOAIBox2DFixture::SetSensor(bool sensor) {
  if (GetNative().IsSensor() == sensor) return;
  ForEachSide([&](b2Fixture& side) {
    side.SetSensor(sensor);
    // A sensor's contacts have no points, and the solver aborts on such a contact. This keeps them
    // from it until the library has looked at them again.
    for (b2ContactEdge* edge = side.GetBody()->GetContactList(); edge; edge = edge->next) {
      b2Contact& contact = *edge->contact;
      if (contact.GetFixtureA() == &side || contact.GetFixtureB() == &side) {
        contact.SetEnabled(false);
      }
    }
  });
}

void MOAIBox2DFixture::SetCollisionHandler(USLuaFunction handler, uint32_t phases,
                                           uint32_t categories) {
  GetWorld().StartReportingContacts();
  mHandler.Set(*this, handler);
  mHandledPhases = phases;
  mHandledCategories = categories;
}

void MOAIBox2DFixture::CallHandler(MOAIBox2DArbiter::Phase phase, MOAIBox2DFixture& other,
                                   MOAIBox2DArbiter& arbiter) {
  if (Handles(phase) && (other.mFixture->GetFilterData().categoryBits & mHandledCategories) != 0) {
    mHandler.Call(phase, *this, other, arbiter);
  }
}

void MOAIBox2DFixture::DestroyNow() {
  b2Body& native = *mFixture->GetBody();
  if (box2d::ContactReporter* reporter = GetWorld().GetReporter()) {
    const box2d::ContactReporter::Pairs touching = reporter->FindTouching(native, this);
    mHasEndedContacts = true;
    reporter->ReportEnds(touching);
  }
  ForEachSide([&](b2Fixture& side) { native.DestroyFixture(&side); });
  mHandler.Clear();
  LeaveWorld();
  if (auto* body = Of<MOAIBox2DBody>(native)) body->ResetMassData();
}

void MOAIBox2DFixture::RegisterLuaClass(USLuaState& state) { state.RefuseNew(); }

void MOAIBox2DFixture::RegisterLuaFuncs(USLuaState& state) {
  constexpr uint16_t kAllCategories = 0xffff;
  state.Method("destroy", "Takes the fixture off its body, and recomputes the body's mass.",
               [](MOAIBox2DFixture& self) { self.Destroy(); });
  state.Method<&MOAIBox2DFixture::GetBody>("getBody", "Returns the body that carries it.");
  state.Method<&MOAIBox2DFixture::GetFilter>("getFilter", "Returns category, mask and group.");
  state.Method<&MOAIBox2DFixture::SetCollisionHandler>(
      "setCollisionHandler",
      "Calls handler(phase, fixture, other, arbiter) in these phases and for these categories.",
      "handler", Opt("phaseMask", MOAIBox2DArbiter::ALL), Opt("categoryMask", kAllCategories));
  state.Method<&MOAIBox2DFixture::SetDensity>(
      "setDensity", "Sets the mass of a square unit. It counts from the next resetMassData.",
      "density", kUSLuaLeaf);
  state.Method<&MOAIBox2DFixture::SetFilter>(
      "setFilter", "Chooses what it collides with. An omitted group is kept.", "categoryBits",
      Opt("maskBits", kAllCategories), Opt("groupIndex"), kUSLuaLeaf);
  state.Method<&MOAIBox2DFixture::SetFriction>("setFriction", "Sets the friction of new contacts.",
                                               "friction", kUSLuaLeaf);
  state.Method<&MOAIBox2DFixture::SetRestitution>("setRestitution",
                                                  "Sets how much new contacts bounce, from 0 to 1.",
                                                  "restitution", kUSLuaLeaf);
  state.Method<&MOAIBox2DFixture::SetSensor>(
      "setSensor", "Makes it report contacts without blocking.", Opt("isSensor", true), kUSLuaLeaf);
}
