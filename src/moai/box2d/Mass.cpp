#include "moai/box2d/Mass.h"

#include <box2d/b2_body.h>
#include <box2d/b2_fixture.h>
#include <box2d/b2_polygon_shape.h>

#include "moai/box2d/MOAIBox2DFixture.h"
#include "moai/box2d/TinyValues.h"

namespace tuff::box2d {
namespace {

// Repeats Box2D's own arithmetic, because ComputeMass asserts that the area is not too small.
bool HasArea(const b2Shape& shape) {
  if (shape.GetType() != b2Shape::e_polygon) return shape.GetType() == b2Shape::e_circle;
  constexpr float kLeastArea = 1.2e-7f;
  const auto& polygon = static_cast<const b2PolygonShape&>(shape);
  const b2Vec2* corners = polygon.m_vertices;
  float area = 0;
  for (int i = 2; i < polygon.m_count; ++i) {
    area += 0.5f * b2Cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
  }
  return area > kLeastArea;
}

}  // namespace

b2MassData SumFixtureMasses(b2Body& body) {
  double mass = 0;
  double inertia = 0;
  double momentX = 0;
  double momentY = 0;
  for (b2Fixture* native = body.GetFixtureList(); native; native = native->GetNext()) {
    const auto* fixture = MOAIBox2DPrim::Of<MOAIBox2DFixture>(*native);
    const double density = fixture ? fixture->GetNativeDensity() : 0;
    if (density == 0 || !HasArea(*native->GetShape())) continue;
    b2MassData part{};
    native->GetShape()->ComputeMass(&part, 1);
    mass += density * part.mass;
    inertia += density * part.I;
    momentX += density * part.mass * part.center.x;
    momentY += density * part.mass * part.center.y;
  }
  if (mass == 0) return {0, {0, 0}, 0};
  const auto narrow = [](double value) {
    return static_cast<float>(std::clamp<double>(value, -FLT_MAX, FLT_MAX));
  };
  return {narrow(mass), {narrow(momentX / mass), narrow(momentY / mass)}, narrow(inertia)};
}

void ApplyMass(b2Body& body, b2MassData mass) {
  constexpr float kLeast = 1 / kMaxMagnitude;
  mass.mass = mass.mass > 0 ? std::clamp(mass.mass, kLeast, kMaxMagnitude) : 1;
  ZeroTinyCoordinates(mass.center);
  const float aboutCenter = mass.I - mass.mass * b2Dot(mass.center, mass.center);
  if (!(aboutCenter > std::max(kLeast, mass.I * FLT_EPSILON))) mass.I = 0;
  body.SetMassData(&mass);
}

}  // namespace tuff::box2d
