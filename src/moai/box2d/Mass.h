#pragma once

#include <box2d/b2_shape.h>

class b2Body;

// Densities never reach the library, whose own sum asserts on rounding errors and leaves a body
// without density unable to fall. It gets the finished mass instead.
namespace tuff::box2d {

b2MassData SumFixtureMasses(b2Body& body);

// No mass becomes 1. An inertia too small for its centre becomes none, so the body cannot spin.
void ApplyMass(b2Body& body, b2MassData mass);

}  // namespace tuff::box2d
