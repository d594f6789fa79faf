#include "moai/chipmunk/MOAICpShape.h"

#include "moai/chipmunk/MOAICpBody.h"
#include "moai/chipmunk/MOAICpSpace.h"

namespace internals = tuff::chipmunk::internals;
using tuff::chipmunk::BindGetter;
using tuff::chipmunk::CheckNumber;
using tuff::chipmunk::CheckPoint;

namespace {

// Within this limit, sums on the grid of internals::SnapToGrid are exact.
constexpr double kMaxLocalCoordinate = 1e7;

cpVect CheckLocalPoint(const char* what, double x, double y) {
  return tuff::chipmunk::CheckVector(what, x, y, kMaxLocalCoordinate);
}

// The corners in a flat list of x and y. Refuses the call unless they are convex and clockwise.
std::vector<cpVect> ReadPolygon(USLuaTable list) {
  constexpr size_t kMaxCorners = 1024;  // The library copies them to the stack.
  const size_t count = lua_objlen(list.state, list.index) / 2;
  if (count < 3 || count > kMaxCorners) {
    USRefuse<"chipmunk.pointCount", "a polygon needs 3 to {} points, got {}">(kMaxCorners, count);
  }
  std::vector<cpVect> corners;
  for (size_t index = 1; corners.size() < count; index += 2) {
    const auto x = list.state.GetField<double>(list.index, index, NAN);
    const auto y = list.state.GetField<double>(list.index, index + 1, NAN);
    if (std::isnan(x + y))
      USRefuse<"chipmunk.point", "items {} and {} must be finite numbers">(index, index + 1);
    corners.push_back(CheckLocalPoint("coordinate", x, y));
  }
  for (size_t i = 0; i < count; ++i) {
    const cpVect corner = corners[(i + 1) % count];
    if (cpvcross(corner - corners[i], corners[(i + 2) % count] - corner) > 0) {
      USRefuse<"chipmunk.notConvex", "a polygon must be convex and clockwise">();
    }
  }
  if (cpAreaForPoly(static_cast<int>(count), corners.data(), 0) == 0) {
    USRefuse<"chipmunk.flatPolygon", "a polygon needs 3 points that are not on a line">();
  }
  return corners;
}

double CheckRadius(double radius) {
  return CheckNumber("radius", tuff::chipmunk::CheckNotNegative("radius", radius),
                     kMaxLocalCoordinate);
}

void BindAreas(USLuaState& state) {
  state.Function(
      "areaForCircle", "Returns the area of a disc, or of a ring between two radii.",
      [](double radius, double other) { return cpAreaForCircle(radius, other); }, "radius",
      Opt("otherRadius", 0), kUSLuaLeaf);
  state.Function(
      "areaForPolygon", "Returns the area of a convex, clockwise polygon.",
      [](USLuaTable list) {
        const std::vector<cpVect> corners = ReadPolygon(list);
        return std::abs(cpAreaForPoly(static_cast<int>(corners.size()), corners.data(), 0));
      },
      "vertices");
  state.Function(
      "areaForRect", "Returns the area of a rectangle.",
      [](double x1, double y1, double x2, double y2) { return std::abs((x2 - x1) * (y2 - y1)); },
      "x1", "y1", "x2", "y2", kUSLuaLeaf);
  state.Function(
      "areaForSegment", "Returns the area of a line with round ends.",
      [](double x1, double y1, double x2, double y2, double radius) {
        return cpAreaForSegment({x1, y1}, {x2, y2}, radius);
      },
      "x1", "y1", "x2", "y2", "r", kUSLuaLeaf);
}

void BindMoments(USLuaState& state) {
  state.Function(
      "momentForCircle", "Returns the moment of a ring about the origin.",
      [](double mass, double inner, double outer, double x, double y) {
        return cpMomentForCircle(mass, inner, outer, {x, y});
      },
      "m", "r1", "r2", "ox", "oy", kUSLuaLeaf);
  state.FunctionOverload(
      "momentForCircle", "Returns the moment of a disc about the origin.",
      [](double mass, double radius, double x, double y) {
        return cpMomentForCircle(mass, 0, radius, {x, y});
      },
      "m", "r", Opt("ox", 0), Opt("oy", 0));
  state.Function(
      "momentForPolygon", "Returns the moment of a convex, clockwise polygon about the origin.",
      [](double mass, USLuaTable list) {
        const std::vector<cpVect> corners = ReadPolygon(list);
        return cpMomentForPoly(mass, static_cast<int>(corners.size()), corners.data(), cpvzero, 0);
      },
      "m", "polygon");
  state.Function(
      "momentForRect", "Returns the moment of a rectangle about its centre.",
      [](double mass, double x1, double y1, double x2, double y2) {
        return cpMomentForBox(mass, x2 - x1, y2 - y1);
      },
      "m", "x1", "y1", "x2", "y2", kUSLuaLeaf);
  state.Function(
      "momentForSegment", "Returns the moment of a line about the origin.",
      [](double mass, double x1, double y1, double x2, double y2) {
        return cpMomentForSegment(mass, {x1, y1}, {x2, y2}, 0);
      },
      "m", "x1", "y1", "x2", "y2", kUSLuaLeaf);
}

}  // namespace

MOAICpShape::MOAICpShape() { RTTI_SINGLE(MOAICpPrim) }

MOAICpShape::~MOAICpShape() {
  DissolveSpace();
  cpShapeFree(mShape);
}

USRef<MOAICpShape> MOAICpShape::Wrap(MOAICpBody& body, cpShape* native) {
  USRef<MOAICpShape> shape = USNew<MOAICpShape>();
  shape->mShape = native;
  cpShapeSetUserData(native, shape.Get());
  internals::SnapToGrid(*native);
  shape->mBody.Set(*shape, &body);
  body.KeepShape(*shape);
  return shape;
}

USRef<MOAICpShape> MOAICpShape::CreateCircle(MOAICpBody& body, double radius, double x, double y) {
  return Wrap(body, cpCircleShapeNew(&body.GetNative(), CheckRadius(radius),
                                     CheckLocalPoint("centre", x, y)));
}

USRef<MOAICpShape> MOAICpShape::CreatePolygon(MOAICpBody& body, USLuaTable points) {
  const std::vector<cpVect> corners = ReadPolygon(points);
  return Wrap(body, cpPolyShapeNew(&body.GetNative(), static_cast<int>(corners.size()),
                                   corners.data(), cpTransformIdentity, 0));
}

USRef<MOAICpShape> MOAICpShape::CreateRect(MOAICpBody& body, double x1, double y1, double x2,
                                           double y2) {
  const cpBB box = cpBBExpand(cpBBNewForCircle(CheckLocalPoint("corner", x1, y1), 0),
                              CheckLocalPoint("corner", x2, y2));
  return Wrap(body, cpBoxShapeNew2(&body.GetNative(), box, 0));
}

USRef<MOAICpShape> MOAICpShape::CreateSegment(MOAICpBody& body, double x1, double y1, double x2,
                                              double y2, double radius) {
  return Wrap(body, cpSegmentShapeNew(&body.GetNative(), CheckLocalPoint("end", x1, y1),
                                      CheckLocalPoint("end", x2, y2), CheckRadius(radius)));
}

cpShape& MOAICpShape::GetNative() const {
  if (!mBody) USRefuse<"chipmunk.bodyCollected", "the shape's body has been collected">();
  return *mShape;
}

internals::ShapeFields MOAICpShape::Edit() const {
  cpShape& native = GetNative();
  mBody->Wake();
  return internals::FieldsOf(native);
}

bool MOAICpShape::BelongsInSpace() const {
  return GetSpace() && mBody && mBody->IsAvailableTo(*GetSpace());
}

bool MOAICpShape::IsMissingFrom(const MOAICpSpace& space) const {
  return GetSpace() == &space && BelongsInSpace() && !cpShapeGetSpace(mShape);
}

void MOAICpShape::SyncWithSpace() {
  if (const cpSpace* present = cpShapeGetSpace(mShape)) {
    if (!BelongsInSpace()) cpSpaceRemoveShape(&MOAICpSpace::Of(*present).GetNative(), mShape);
  } else if (BelongsInSpace() && mBody->IsStatic()) {
    GetSpace()->AddStaticShape(*this);
  } else if (BelongsInSpace()) {
    cpSpaceAddShape(&GetSpace()->GetNative(), mShape);
  }
}

void MOAICpShape::ForgetFreedSpace() { internals::ForgetFreedSpace(*mShape); }

void MOAICpShape::RecoverFromOverflow() {
  if (mBody) mBody->RecoverFromOverflow();
}

bool MOAICpShape::Contains(double x, double y) const {
  cpShape& native = GetNative();
  if (!cpShapeGetSpace(&native)) cpShapeCacheBB(&native);
  cpPointQueryInfo nearest{};
  return cpShapePointQuery(&native, CheckPoint("point", x, y), &nearest) <= 0;
}

void MOAICpShape::RegisterLuaClass(USLuaState& state) {
  state.RefuseNew();
  BindAreas(state);
  BindMoments(state);
}

void MOAICpShape::RegisterLuaFuncs(USLuaState& state) {
  using Shape = MOAICpShape;
  state.Method<&Shape::GetBody>("getBody", "Returns the body that carries it.");
  BindGetter<Shape, cpShapeGetElasticity>(state, "getElasticity", "Returns the elasticity.");
  BindGetter<Shape, cpShapeGetFriction>(state, "getFriction", "Returns the friction.");
  state.Method(
      "getGroup", "Returns the group.",
      [](Shape& self) { return cpShapeGetFilter(&self.GetNative()).group; }, kUSLuaLeaf);
  state.Method(
      "getLayers", "Returns the bits of its layers.",
      [](Shape& self) { return cpShapeGetFilter(&self.GetNative()).categories; }, kUSLuaLeaf);
  BindGetter<Shape, cpShapeGetSurfaceVelocity>(state, "getSurfaceVel",
                                               "Returns the velocity of its surface.");
  BindGetter<Shape, cpShapeGetCollisionType>(state, "getType", "Returns the collision type.");
  state.Method<&Shape::Contains>("inside", "Returns whether a point of the world is in the shape.",
                                 "x", "y");
  state.Method(
      "isSensor", "Returns whether it is a sensor.",
      [](Shape& self) { return cpShapeGetSensor(&self.GetNative()) != 0; }, kUSLuaLeaf);
  state.Method(
      "setElasticity", "Sets how much it bounces. A contact multiplies those of its shapes.",
      [](Shape& self, double value) { self.Edit().elasticity = CheckNumber("elasticity", value); },
      "elasticity");
  state.Method(
      "setFriction", "Sets the friction. A contact multiplies those of its shapes.",
      [](Shape& self, double value) { self.Edit().friction = CheckNumber("friction", value); },
      "friction");
  state.Method(
      "setGroup", "Sets the group. Shapes of one group other than 0 do not collide.",
      [](Shape& self, uint32_t group) { self.Edit().filter.group = group; }, "group");
  state.Method(
      "setIsSensor", "Makes it report contacts without blocking.",
      [](Shape& self, bool sensor) { self.Edit().isSensor = sensor ? cpTrue : cpFalse; }, "sensor");
  state.Method(
      "setLayers", "Sets the bits of its layers. Shapes collide if they share one.",
      [](Shape& self, uint32_t layers) {
        cpShapeFilter& filter = self.Edit().filter;
        filter.categories = filter.mask = layers;
      },
      "layers");
  state.Method(
      "setSurfaceVel", "Moves its surface like a conveyor belt.",
      [](Shape& self, double x, double y) {
        self.Edit().surfaceVelocity = tuff::chipmunk::CheckVector("velocity", x, y);
      },
      "x", "y");
  state.Method(
      "setType", "Sets the collision type, which chooses the handlers.",
      [](Shape& self, uint32_t type) { self.Edit().type = type; }, "type");
}
