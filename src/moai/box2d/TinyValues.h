#pragma once

class b2Shape;
class b2World;
struct b2Vec2;

// When two overlapping shapes are out of line by less than about 1e-19 m, Box2D's distance routine
// divides by a denormal number, and its continuous collision asserts on the resulting NaN. Only
// coordinates near zero can differ by so little, so these functions round such values to zero.
namespace tuff::box2d {

// These two take coordinates relative to a body.
void ZeroTinyCoordinates(b2Vec2& point);
void ZeroTinyCoordinates(b2Shape& shape);

// Rounds each body's position and angle. Call it before each step.
void ZeroTinyPoses(b2World& world);

}  // namespace tuff::box2d
