#include "moai/box2d/TinyValues.h"

#include <box2d/box2d.h>

#include <cmath>
#include <span>

namespace tuff::box2d {
namespace {

// The product of these two must stay well above 1e-19, as a rotation multiplies them.
constexpr float kLeastCoordinate = 1e-7f;
constexpr float kLeastPose = 1e-10f;

// Returns true if it changed the value.
bool ZeroIfBelow(float& value, float least) {
  const bool isTiny = value != 0 && std::abs(value) < least;
  if (isTiny) value = 0;
  return isTiny;
}

void ZeroTinyVertices(b2Vec2* vertices, int count) {
  for (b2Vec2& vertex : std::span(vertices, count)) ZeroTinyCoordinates(vertex);
}

}  // namespace

void ZeroTinyCoordinates(b2Vec2& point) {
  ZeroIfBelow(point.x, kLeastCoordinate);
  ZeroIfBelow(point.y, kLeastCoordinate);
}

void ZeroTinyCoordinates(b2Shape& shape) {
  if (shape.GetType() == b2Shape::e_circle) {
    ZeroTinyCoordinates(static_cast<b2CircleShape&>(shape).m_p);
  } else if (shape.GetType() == b2Shape::e_edge) {
    ZeroTinyCoordinates(static_cast<b2EdgeShape&>(shape).m_vertex1);
    ZeroTinyCoordinates(static_cast<b2EdgeShape&>(shape).m_vertex2);
  } else if (shape.GetType() == b2Shape::e_polygon) {
    auto& polygon = static_cast<b2PolygonShape&>(shape);
    ZeroTinyVertices(polygon.m_vertices, polygon.m_count);
  } else {
    auto& chain = static_cast<b2ChainShape&>(shape);
    ZeroTinyVertices(chain.m_vertices, chain.m_count);
  }
}

void ZeroTinyPoses(b2World& world) {
  for (b2Body* body = world.GetBodyList(); body; body = body->GetNext()) {
    b2Vec2 position = body->GetPosition();
    float angle = body->GetAngle();
    bool hasChanged = false;
    for (float* value : {&position.x, &position.y, &angle}) {
      hasChanged |= ZeroIfBelow(*value, kLeastPose);
    }
    if (hasChanged) body->SetTransform(position, angle);
  }
}

}  // namespace tuff::box2d
