#include <box2d/box2d.h>
#include <doctest/doctest.h>

#include <array>
#include <random>
#include <utility>
#include <vector>

#include "moai/box2d/Impacts.h"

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

  // Every body's motion, the list of contacts, and the impulses reported since the last call.
  std::vector<float> Describe() {
    std::vector<float> facts = std::exchange(mImpulses, {});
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

  void PostSolve(b2Contact* /*contact*/, const b2ContactImpulse* impulse) override {
    mImpulses.push_back(mWorld.IsLocked() ? impulse->normalImpulses[0] : -1);
  }

  b2World mWorld{{0, -10}};
  std::vector<float> mImpulses;
};

}  // namespace

TEST_CASE("solving impacts apart gives exactly the library's step") {
  for (const unsigned seed : {1U, 2U, 3U}) {
    Scene library(seed);
    Scene apart(seed);
    Scene discrete(seed);
    apart.GetWorld().SetContinuousPhysics(false);
    discrete.GetWorld().SetContinuousPhysics(false);
    for (int step = 0; step < 200; ++step) {
      for (Scene* scene : {&library, &apart, &discrete}) scene->GetWorld().Step(kStep, 8, 3);
      tuff::box2d::SolveImpacts(apart.GetWorld(), kStep, 8);
      const std::vector<float> expected = library.Describe();
      REQUIRE(apart.Describe() == expected);
      REQUIRE(discrete.Describe() != expected);
    }
  }
}
