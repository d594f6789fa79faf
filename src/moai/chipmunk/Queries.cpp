#include "moai/chipmunk/Queries.h"

#include "moai/chipmunk/MOAICpShape.h"

namespace tuff::chipmunk {
namespace {

template <class T>
void AddResult(void* results, T result) {
  static_cast<std::vector<T>*>(results)->push_back(result);
}

}  // namespace

std::vector<MOAICpShape*> FindShapesAt(cpSpace& space, cpVect point, cpShapeFilter filter) {
  std::vector<MOAICpShape*> shapes;
  const auto add = [](cpShape* shape, cpVect /*nearest*/, double /*distance*/, cpVect /*gradient*/,
                      void* results) { AddResult(results, &MOAICpShape::Of(*shape)); };
  cpSpacePointQuery(&space, point, 0, filter, add, &shapes);
  return shapes;
}

std::vector<MOAICpShape*> FindShapesIn(cpSpace& space, cpBB box, cpShapeFilter filter) {
  std::vector<MOAICpShape*> shapes;
  const auto add = [](cpShape* shape, void* results) {
    AddResult(results, &MOAICpShape::Of(*shape));
  };
  cpSpaceBBQuery(&space, box, filter, add, &shapes);
  return shapes;
}

std::vector<SegmentHit> FindShapesAlong(cpSpace& space, cpVect from, cpVect to,
                                        cpShapeFilter filter) {
  std::vector<SegmentHit> hits;
  const auto add = [](cpShape* shape, cpVect /*point*/, cpVect normal, double fraction,
                      void* results) {
    if (fraction > 0) AddResult(results, SegmentHit{&MOAICpShape::Of(*shape), fraction, normal});
  };
  cpSpaceSegmentQuery(&space, from, to, 0, filter, add, &hits);
  return hits;
}

std::vector<cpShape*> FindStaticShapes(cpSpace& space) {
  std::vector<cpShape*> shapes;
  const auto add = [](cpShape* shape, void* results) {
    cpBody* body = cpShapeGetBody(shape);
    if (cpBodyGetType(body) == CP_BODY_TYPE_STATIC || cpBodyIsSleeping(body))
      AddResult(results, shape);
  };
  cpSpaceEachShape(&space, add, &shapes);
  return shapes;
}

std::vector<cpBody*> FindBodiesTouching(cpSpace& space, cpShape& shape) {
  std::vector<cpBody*> bodies;
  const auto add = [](cpShape* other, cpContactPointSet* /*contacts*/, void* results) {
    AddResult(results, cpShapeGetBody(other));
  };
  cpSpaceShapeQuery(&space, &shape, add, &bodies);
  return bodies;
}

std::vector<cpBody*> ListBodies(cpSpace& space) {
  std::vector<cpBody*> bodies;
  cpSpaceEachBody(
      &space, [](cpBody* body, void* results) { AddResult(results, body); }, &bodies);
  return bodies;
}

}  // namespace tuff::chipmunk
