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
// Tests only the shapes' bounding boxes.
std::vector<MOAICpShape*> FindShapesIn(cpSpace& space, cpBB box, cpShapeFilter filter);
// As in Moai, a segment misses the shapes that it starts in.
std::vector<SegmentHit> FindShapesAlong(cpSpace& space, cpVect from, cpVect to,
                                        cpShapeFilter filter);
// Includes the shapes of sleeping bodies.
std::vector<cpShape*> FindStaticShapes(cpSpace& space);
std::vector<cpBody*> FindBodiesTouching(cpSpace& space, cpShape& shape);

// Returns a copy of the space's list, so the caller may wake or remove the bodies.
std::vector<cpBody*> ListBodies(cpSpace& space);

// Calls `visit(T*)` for each shape, constraint or arbiter of a body; `each` is cpBodyEachShape or
// the like.
template <class T, class Visit>
void ForEach(void (*each)(cpBody*, void (*)(cpBody*, T*, void*), void*), cpBody* body,
             Visit visit) {
  const auto call = [](cpBody* /*body*/, T* item, void* data) {
    (*static_cast<Visit*>(data))(item);
  };
  each(body, call, &visit);
}

}  // namespace tuff::chipmunk
