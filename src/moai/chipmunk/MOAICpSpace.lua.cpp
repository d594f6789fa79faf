#include "moai/chipmunk/MOAICpSpace.h"

#include "moai/chipmunk/Internals.h"
#include "moai/chipmunk/MOAICpBody.h"
#include "moai/chipmunk/MOAICpShape.h"
#include "moai/chipmunk/Queries.h"

namespace chipmunk = tuff::chipmunk;

namespace {

struct SegmentHit {
  MOAICpShape* shape;
  double fraction;
  cpVect normal;
};

}  // namespace

template <>
struct USLuaPusher<SegmentHit> {
  static constexpr USLuaType kType = kUSLuaTypeOf<std::tuple<MOAICpShape&, double, cpVect>>;
  static int Push(lua_State* L, const SegmentHit& hit) {
    USLuaReserveStack(L, 4);
    return USLuaState(L).PushAll(hit.shape, hit.fraction, hit.normal);
  }
};

namespace {

using chipmunk::BindGetter;
using chipmunk::CheckNumber;
using chipmunk::CheckPoint;
using Space = MOAICpSpace;

cpShapeFilter QueryFilter(uint32_t layers, uint32_t group) { return {group, layers, layers}; }

MOAICpShape* ShapeForPoint(Space& space, double x, double y, uint32_t layers, uint32_t group) {
  const cpShape* deepest = cpSpacePointQueryNearest(&space.GetNative(), CheckPoint("point", x, y),
                                                    0, QueryFilter(layers, group), nullptr);
  return deepest ? &MOAICpShape::Of(*deepest) : nullptr;
}

USLuaSpread<MOAICpShape*> ShapeListForPoint(Space& space, double x, double y, uint32_t layers,
                                            uint32_t group) {
  USLuaSpread<MOAICpShape*> found;
  const auto add = [&](cpShape* shape, cpVect /*nearest*/, double /*distance*/, cpVect /*slope*/) {
    found.items.push_back(&MOAICpShape::Of(*shape));
  };
  chipmunk::Search(add, cpSpacePointQuery, space.GetNative(), CheckPoint("point", x, y), 0.0,
                   QueryFilter(layers, group));
  return found;
}

USLuaSpread<MOAICpShape*> ShapeListForRect(Space& space, double x1, double y1, double x2, double y2,
                                           uint32_t layers, uint32_t group) {
  const cpBB box{std::min(x1, x2), std::min(y1, y2), std::max(x1, x2), std::max(y1, y2)};
  USLuaSpread<MOAICpShape*> found;
  const auto add = [&](cpShape* shape) { found.items.push_back(&MOAICpShape::Of(*shape)); };
  chipmunk::Search(add, cpSpaceBBQuery, space.GetNative(), box, QueryFilter(layers, group));
  return found;
}

USLuaSpread<SegmentHit> ShapeListForSegment(Space& space, double x1, double y1, double x2,
                                            double y2, uint32_t layers, uint32_t group) {
  USLuaSpread<SegmentHit> hits;
  const auto add = [&](cpShape* shape, cpVect /*point*/, cpVect normal, double fraction) {
    // As in Moai, a segment misses the shapes that it starts in.
    if (fraction > 0) hits.items.push_back({&MOAICpShape::Of(*shape), fraction, normal});
  };
  chipmunk::Search(add, cpSpaceSegmentQuery, space.GetNative(), CheckPoint("start", x1, y1),
                   CheckPoint("end", x2, y2), 0.0, QueryFilter(layers, group));
  return hits;
}

std::optional<SegmentHit> ShapeForSegment(Space& space, double x1, double y1, double x2, double y2,
                                          uint32_t layers, uint32_t group) {
  std::optional<SegmentHit> first;
  for (const SegmentHit& hit : ShapeListForSegment(space, x1, y1, x2, y2, layers, group).items) {
    if (!cpShapeGetSensor(&hit.shape->GetNative()) && (!first || hit.fraction < first->fraction))
      first = hit;
  }
  return first;
}

void BindQueries(USLuaState& state) {
  const USLuaParamName layers = Opt("layers", CP_ALL_CATEGORIES);
  const USLuaParamName group = Opt("group", 0);
  state.Method<&ShapeForPoint>("shapeForPoint", "Returns a shape at a point, but no sensor.", "x",
                               "y", layers, group, kUSLuaLeaf);
  state.Method<&ShapeForSegment>(
      "shapeForSegment", "Returns shape, fraction and normal of the first hit, but no sensor.",
      "x1", "y1", "x2", "y2", layers, group);
  state.Method<&ShapeListForPoint>("shapeListForPoint", "Returns every shape at a point.", "x", "y",
                                   layers, group);
  state.Method<&ShapeListForRect>("shapeListForRect",
                                  "Returns every shape whose bounds touch a rectangle.", "xMin",
                                  "yMin", "xMax", "yMax", layers, group);
  state.Method<&ShapeListForSegment>("shapeListForSegment",
                                     "Returns shape, fraction and normal of every hit.", "x1", "y1",
                                     "x2", "y2", layers, group);
}

void BindSettings(USLuaState& state) {
  BindGetter<Space, cpSpaceGetDamping>(
      state, "getDamping", "Returns the share of a velocity that is left after a second.");
  BindGetter<Space, cpSpaceGetGravity>(state, "getGravity", "Returns the gravity.");
  BindGetter<Space, cpSpaceGetIdleSpeedThreshold>(state, "getIdleSpeedThreshold",
                                                  "Returns the speed below which a body is idle.");
  BindGetter<Space, cpSpaceGetIterations>(state, "getIterations",
                                          "Returns the solver's passes in a step.");
  state.Method(
      "setDamping", "Sets the share of a velocity that is left after a second.",
      [](Space& self, double damping) {
        cpSpaceSetDamping(&self.GetNative(),
                          CheckNumber("damping", chipmunk::CheckNotNegative("damping", damping)));
      },
      "damping", kUSLuaLeaf);
  state.Method(
      "setGravity", "Sets the gravity, without waking any body.",
      [](Space& self, double x, double y) {
        chipmunk::internals::SetGravity(self.GetNative(), chipmunk::CheckVector("gravity", x, y));
      },
      "xGrav", "yGrav", kUSLuaLeaf);
  state.Method(
      "setIdleSpeedThreshold",
      "Sets the speed below which a body is idle; 0 derives it from gravity.",
      [](Space& self, double speed) {
        cpSpaceSetIdleSpeedThreshold(&self.GetNative(), CheckNumber("threshold", speed));
      },
      "threshold", kUSLuaLeaf);
  state.Method(
      "setIterations", "Sets the solver's passes in a step.",
      [](Space& self, size_t count) {
        constexpr size_t kMaxIterations = 10000;
        if (count < 1 || count > kMaxIterations) {
          USRefuse<"chipmunk.iterations", "the iterations must be from 1 to {}, got {}">(
              kMaxIterations, count);
        }
        cpSpaceSetIterations(&self.GetNative(), static_cast<int>(count));
      },
      "iterations", kUSLuaLeaf);
  for (const char* name : {"resizeActiveHash", "resizeStaticHash"}) {
    state.Method(
        name, "Has no effect: shapes are kept in a tree, which needs no sizes.",
        [](Space& /*self*/, double /*dim*/, double /*count*/) {}, "dim", "count", kUSLuaLeaf);
  }
}

}  // namespace

void MOAICpSpace::RegisterLuaClass(USLuaState& state) {
  MOAIAction::RegisterLuaClass(state);
  state.Constant("ALL", ALL);
  state.Constant("BEGIN", BEGIN);
  state.Constant("POST_SOLVE", POST_SOLVE);
  state.Constant("PRE_SOLVE", PRE_SOLVE);
  state.Constant("SEPARATE", SEPARATE);
}

void MOAICpSpace::RegisterLuaFuncs(USLuaState& state) {
  MOAIAction::RegisterLuaFuncs(state);
  BindQueries(state);
  BindSettings(state);
  state.Method<&Space::WakeBodiesTouching>("activateShapesTouchingShape",
                                           "Wakes the bodies that touch a shape.", "shape");
  state.Method(
      "getSleepTimeThreshold", "Returns the idle time after which bodies sleep.",
      [](Space& self) { return self.mSleepTimeThreshold; }, kUSLuaLeaf);
  state.Method<&Space::GetStaticBody>("getStaticBody", "Returns the space's own static body.");
  state.Method<&Space::Insert>(
      "insertPrim", "Adds one body, shape or constraint, taking it from any other space.", "prim");
  state.Method<&Space::RehashShape>("rehashShape", "Updates a shape whose body has been moved.",
                                    "shape");
  state.Method<&Space::RehashStatic>("rehashStatic", "Updates the shapes of all static bodies.");
  state.Method<&Space::Remove>("removePrim", "Removes one body, shape or constraint.", "prim");
  state.Method<&Space::SetCollisionHandler>(
      "setCollisionHandler",
      "Calls handler(phase, a, b, arbiter) for two types, the lower first. It vetoes with false.",
      "collisionTypeA", "collisionTypeB", Opt("mask", ALL), Opt("handler"));
  state.Method<&Space::SetSleepTimeThreshold>(
      "setSleepTimeThreshold", "Sets the idle time after which bodies sleep; infinity is never.",
      "threshold");
}
