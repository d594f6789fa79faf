#pragma once

#include <vector>

#include "moai/chipmunk/Library.h"

class MOAICpShape;

// Searches of a space. They find sensors too, in no fixed order.
namespace tuff::chipmunk {

struct SegmentHit {
  MOAICpShape* shape;
  double fraction;
  cpVect normal;
};

std::vector<MOAICpShape*> FindShapesAt(cpSpace& space, cpVect point, cpShapeFilter filter);
// By their bounding boxes.
std::vector<MOAICpShape*> FindShapesIn(cpSpace& space, cpBB box, cpShapeFilter filter);
// As in Moai, a segment misses the shapes that it starts in.
std::vector<SegmentHit> FindShapesAlong(cpSpace& space, cpVect from, cpVect to,
                                        cpShapeFilter filter);
// With those of sleeping bodies.
std::vector<cpShape*> FindStaticShapes(cpSpace& space);
std::vector<cpBody*> FindBodiesTouching(cpSpace& space, cpShape& shape);

}  // namespace tuff::chipmunk
