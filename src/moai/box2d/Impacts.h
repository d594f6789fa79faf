#pragma once

class b2World;

namespace tuff::box2d {

// The continuous part of a step, for a world that has just taken one without it. The outcome is the
// library's own, but a world full of resting bodies reaches it much sooner.
void SolveImpacts(b2World& world, float step, int velocityIterations);

}  // namespace tuff::box2d
