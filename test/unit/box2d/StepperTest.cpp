#include <box2d/box2d.h>
#include <doctest/doctest.h>

#include <array>
#include <random>
#include <utility>
#include <vector>

#include "moai/box2d/Stepper.h"

namespace {

constexpr float kStep = 1 / 60.f;

// Fast balls, bullets and sensors in a thin-walled box, stirred by a paddle.
class Scene : public b2ContactListener {
 public:
  explicit Scene(unsigned seed) {
    mWorld.SetContactListener(this);
    b2Body* walls = AddBody(b2_staticBody, {0, 0});
    const std::array<b2Vec2, 4> corners{{{-5, -5}, {5, -5}, {5, 5}, {-5, 5}}};
    for (size_t corner = 0; corner < corners.size(); ++corner) {
      b2EdgeShape edge;
      edge.SetTwoSided(corners[corner], corners[(corner + 1) % corners.size()]);
      walls->CreateFixture(&edge, 0);
    }
    b2PolygonShape blade;
    blade.SetAsBox(2, 0.1f);
    b2Body* paddle = AddBody(b2_kinematicBody, {0, -2});
    paddle->CreateFixture(&blade, 0);
    paddle->SetAngularVelocity(3);

    std::mt19937 random(seed);
    std::uniform_real_distribution<float> within(-4.5f, 4.5f);
    for (int index = 0; index < 80; ++index) {
      b2CircleShape circle;
      circle.m_radius = 0.3f;
      b2Body* ball = AddBody(b2_dynamicBody, {within(random), within(random)});
      ball->CreateFixture(&circle, 1)->SetRestitution(0.5f);
      ball->SetLinearVelocity({20 * within(random), 20 * within(random)});
      ball->SetBullet(index % 16 == 0);
      circle.m_radius = 0.5f;
      if (index % 10 == 0) ball->CreateFixture(&circle, 0)->SetSensor(true);
    }
  }

  b2World& GetWorld() { return mWorld; }

  // What a game may do between steps.
  void Disturb(int step) {
    mWorld.SetContinuousPhysics(step % 50 < 40);
    mWorld.SetAutoClearForces(step % 7 != 0);
    mWorld.SetWarmStarting(step % 31 != 0);
    b2Body* ball = mWorld.GetBodyList();
    for (int skipped = 0; skipped < step % 60; ++skipped) ball = ball->GetNext();
    ball->ApplyForceToCenter({5, 5}, true);
    if (step % 3 != 0) return;
    b2CircleShape circle;
    circle.m_radius = 0.4f;
    AddBody(b2_dynamicBody, ball->GetPosition())->CreateFixture(&circle, 1);
    mWorld.DestroyBody(ball);
  }

  // Every body's motion, the list of contacts, and what was reported since the last call.
  std::vector<float> Describe() {
    std::vector<float> facts = std::exchange(mReports, {});
    for (const b2Body* body = mWorld.GetBodyList(); body; body = body->GetNext()) {
      facts.insert(facts.end(), {body->GetPosition().x, body->GetPosition().y, body->GetAngle(),
                                 body->GetLinearVelocity().x, body->GetLinearVelocity().y});
    }
    for (const b2Contact* contact = mWorld.GetContactList(); contact;
         contact = contact->GetNext()) {
      facts.push_back(contact->GetFixtureA()->GetBody()->GetPosition().x);
      facts.push_back(contact->GetFixtureB()->GetBody()->GetPosition().x);
    }
    return facts;
  }

 private:
  b2Body* AddBody(b2BodyType type, b2Vec2 position) {
    b2BodyDef definition;
    definition.type = type;
    definition.position = position;
    return mWorld.CreateBody(&definition);
  }

  void BeginContact(b2Contact* contact) override {
    mReports.push_back(contact->GetFixtureB()->GetBody()->GetPosition().x);
    // Which changes the contacts that can have an impact in this step.
    b2Body* body = contact->GetFixtureB()->GetBody();
    if (mReports.size() == 1) body->SetBullet(!body->IsBullet());
  }
  void EndContact(b2Contact* contact) override {
    mReports.push_back(contact->GetFixtureB()->GetBody()->GetPosition().y);
  }
  void PostSolve(b2Contact* /*contact*/, const b2ContactImpulse* impulse) override {
    mReports.push_back(mWorld.IsLocked() ? impulse->normalImpulses[0] : -1);
  }

  b2World mWorld{{0, -10}};
  std::vector<float> mReports;
};

}  // namespace

TEST_CASE("the stepper gives exactly the library's step") {
  for (const unsigned seed : {1U, 2U, 3U, 4U}) {
    Scene library(seed);
    Scene ours(seed);
    Scene discrete(seed);  // Shows that the scene has impacts to get wrong.
    tuff::box2d::Stepper stepper;
    for (int step = 0; step < 400; ++step) {
      for (Scene* scene : {&library, &ours, &discrete}) scene->Disturb(step);
      discrete.GetWorld().SetContinuousPhysics(false);
      const float seconds = step % 23 == 0 ? 0 : kStep * static_cast<float>(1 + step % 2);
      for (Scene* scene : {&library, &discrete}) scene->GetWorld().Step(seconds, 8, 3);
      stepper.Step(ours.GetWorld(), seconds, 8, 3);
      const std::vector<float> expected = library.Describe();
      REQUIRE(ours.Describe() == expected);
      const bool hasMoved = step > 0;
      REQUIRE((discrete.Describe() != expected) == hasMoved);
    }
  }
}

TEST_CASE("the stepper goes on when every contact of a world has ended") {
  Scene scene(1);
  b2World& world = scene.GetWorld();
  tuff::box2d::Stepper stepper;
  stepper.Step(world, kStep, 8, 3);
  REQUIRE(world.GetContactCount() > 50);
  float x = 100;
  for (b2Body* body = world.GetBodyList(); body; body = body->GetNext()) {
    body->SetTransform({x += 100, 0}, 0);
  }
  for (int step = 0; step < 2; ++step) {
    stepper.Step(world, kStep, 8, 3);
    CHECK(world.GetContactCount() == 0);
    CHECK(world.GetContactList() == nullptr);
  }
}
