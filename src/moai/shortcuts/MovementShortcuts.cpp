// The calls of movement that take tables of options.
#include <array>
#include <cmath>
#include <tuple>

#include "moai/content/MapSolids.h"
#include "moai/movement/MOAIFlock.h"
#include "moai/movement/MOAIFlowField.h"
#include "moai/movement/MOAIMover.h"
#include "moai/movement/MOAITrigger.h"
#include "moai/movement/SolidSources.h"
#include "moai/shortcuts/Options.h"
#include "moai/shortcuts/Shortcuts.h"
#include "moai/shortcuts/Whereabouts.h"
#include "uslua/USLuaExtensions.h"

#define TUFF_SHAPE_KEYS "radius", "width", "height", "offset"

namespace tuff {
namespace {

// A radius alone is a circle. With a width and a height, it rounds the corners of that box.
std::optional<BodyShape> ReadGivenShape(const Options& options) {
  const std::optional<float> radius = options.GetAmount("radius");
  const std::optional<float> width = options.GetAmount("width");
  const std::optional<float> height = options.GetAmount("height");
  std::array<float, 2> offset{};
  const bool hasOffset = options.GetNumbers("offset", offset);
  if (width.has_value() != height.has_value())
    USRefuse<"solid.halfSize", "a box needs both a width and a height">();
  if (!radius && !width && !hasOffset) return std::nullopt;
  BodyShape shape{Vec2(0), radius.value_or(0), {offset[0], offset[1]}};
  if (width && height) {
    shape.radius = std::min({shape.radius, *width / 2, *height / 2});
    shape.half = Vec2(*width, *height) / 2.f - shape.radius;
  }
  constexpr float kSmallest = 1e-6f;
  if (std::min(shape.GetExtent().x, shape.GetExtent().y) < kSmallest) {
    USRefuse<"solid.size", "a shape needs a radius, or a width and a height, above 0">();
  }
  RequireWithinReach("the size", Point(shape.GetExtent()));
  RequireWithinReach("the offset", Point(shape.offset));
  return shape;
}

// Without a given shape, it is the box of the prop's picture, times `scale`.
BodyShape ReadShapeOf(MOAITransformBase* transform, const Options& options, Vec2 scale,
                      Vec2 pivot) {
  if (const std::optional<BodyShape> shape = ReadGivenShape(options)) return *shape;
  auto* prop = USCast<MOAIProp>(transform);
  if (Box box; prop && prop->GetModelBounds(box) == MOAIProp::BOUNDS_OK) {
    const Rect rect = box.GetRect();
    const BodyShape shape{glm::abs(Vec2(rect.Width(), rect.Height()) * scale) / 2.f, 0,
                          (rect.Center() - pivot) * scale};
    RequireWithinReach("the prop's size", Point(shape.half + glm::abs(shape.offset)));
    if (shape.half.x > 0 && shape.half.y > 0) return shape;
  }
  USRefuse<"solid.noPicture",
           "there is no picture to take a size from, so give a radius, or a width and a height">();
}

BodyShape ReadShapeOfBody(MOAITransformBase* anchor, const Options& options) {
  const auto* transform = USCast<MOAITransform>(anchor);
  return ReadShapeOf(anchor, options, transform ? Vec2(transform->GetScl()) : Vec2(1),
                     transform ? Vec2(transform->GetPiv()) : Vec2(0));
}

std::optional<float> ReadCellSize(const Options& options) {
  const std::optional<float> size = options.GetAmount("cellSize");
  if (size && !(*size > 0 && *size <= kFarthestSolid)) {
    USRefuse<"solid.cellSize", "cellSize must be above 0 and at most {:g}, got {}">(kFarthestSolid,
                                                                                    *size);
  }
  return size;
}

bool ReadOneWayFlag(const USLuaTable& table) {
  const USLuaRef flag = USLuaRef(table)["oneWay"];
  if (flag.GetType() != LUA_TNIL && flag.GetType() != LUA_TBOOLEAN)
    USRefuse<"solid.oneWay", "oneWay must be a boolean">();
  return flag.As(false);
}

// For a table that may have no other key.
bool ReadOnlyOneWay(const USLuaTable& table) {
  const Options options(table, {"oneWay"});
  return ReadOneWayFlag(table);
}

std::vector<Vec2> ReadSolidPoints(const USLuaTable& table, size_t least) {
  const size_t count = lua_objlen(table.state, table.index);
  if (count % 2 != 0 || count < 2 * least) {
    USRefuse<"solid.pointCount", "the points must be {{ x, y, x, y, ... }}, and at least {}">(
        least);
  }
  std::vector<Vec2> points(count / 2);
  for (size_t i = 0; i < count; ++i) {
    const auto number = table.state.GetField<float>(table.index, i + 1, NAN);
    if (!std::isfinite(number))
      USRefuse<"solid.point", "item {} of the points must be a finite number">(i + 1);
    points[i / 2][static_cast<int>(i % 2)] = number;
  }
  return points;
}

std::vector<std::string> ReadClassNames(const USLuaTable& table, const char* key) {
  const USLuaRef value = USLuaRef(table)[key];
  std::vector<std::string> names;
  const auto add = [&](const USLuaRef& name) {
    if (name.GetType() != LUA_TSTRING)
      USRefuse<"solid.classes", "{} must be a class's name, or an array of them">(key);
    names.push_back(name.As<std::string>({}));
  };
  if (value.GetType() == LUA_TTABLE) {
    for (size_t i = 1; i <= value.GetLength(); ++i) add(value[i]);
  } else if (value.GetType() != LUA_TNIL) {
    add(value);
  }
  return names;
}

uint32_t AddSolidMap(MOAISolids& solids, MOAITileMap& map, const std::string& layerName,
                     USLuaTable table) {
  const Options options(table, {"oneWay", "ignore"});
  tiled::MapSolids::Classes classes{ReadClassNames(table, "oneWay"),
                                    ReadClassNames(table, "ignore")};
  return solids.AddSource(std::make_unique<tiled::MapSolids>(map, layerName, std::move(classes)),
                          &map);
}

uint32_t AddSolidShape(MOAISolids& solids, ShapeSolid::Form form, std::vector<Vec2> points,
                       const USLuaTable& table, float radius = 0) {
  return solids.AddSource(
      std::make_unique<ShapeSolid>(form, std::move(points), ReadOnlyOneWay(table), radius));
}

USLuaPushed SlideProp(MOAISolids& solids, MOAITransform& prop, double dx, double dy,
                      USLuaTable table, USLuaArgs stack) {
  const BodyShape shape = ReadShapeOfBody(&prop, Options(table, {TUFF_SHAPE_KEYS}));
  const std::optional<MOAISolids::Touch> touch = solids.Slide(prop, shape, {dx, dy});
  return {touch ? stack.state.PushAll(true, touch->normal, touch->prop) : stack.state.Push(false)};
}

auto CastShape(MOAISolids& solids, double x0, double y0, double x1, double y1, USLuaTable table) {
  const Options options(table, {TUFF_SHAPE_KEYS, "ignore"});
  auto* ignored = options.GetObject<MOAITransformBase>("ignore");
  const auto touch = solids.Cast(ReadShapeOfBody(ignored, options), {x0, y0}, {x1, y1}, ignored);
  return touch ? std::optional(std::tuple(touch->point, touch->normal, touch->prop)) : std::nullopt;
}

std::optional<std::vector<float>> FindBodyPath(MOAISolids& solids, double x0, double y0, double x1,
                                               double y1, USLuaTable table) {
  const Options options(table, {TUFF_SHAPE_KEYS, "cellSize"});
  RequireWithinReach("the start", {x0, y0});
  RequireWithinReach("the goal", {x1, y1});
  solids.Refresh();
  const BodyShape shape = ReadGivenShape(options).value_or(solids.GetSmallShape());
  const Point offset(shape.offset);
  const auto corners = solids.GetNavGrid(shape, ReadCellSize(options))
                           ->FindPath(Point(x0, y0) + offset, Point(x1, y1) + offset);
  if (!corners) return std::nullopt;
  std::vector<float> numbers;
  for (const Point corner : *corners) {
    const Vec2 location(corner - offset);
    numbers.insert(numbers.end(), {location.x, location.y});
  }
  return numbers;
}

USRef<MOAITrigger> AddTrigger(MOAILayer& layer, USLuaTable table) {
  const Options options(table, {TUFF_SHAPE_KEYS, "at", "only", "onEnter", "onExit"});
  const std::optional<Whereabouts> at = ReadWhereabouts(table);
  if (!at) USRefuse<"trigger.noPlace", "a trigger needs a place, in `at`">();
  BodyShape shape = ReadShapeOfBody(at->anchor, options);
  shape.offset += at->point;
  const USLuaScope scope(table.state);
  std::array<USLuaFunction, 2> listeners;
  for (size_t i = 0; const char* key : {"onEnter", "onExit"}) {
    scope.PushField(table.index, key);
    if (!scope.IsNil(-1) && !lua_isfunction(scope, -1))
      USRefuse<"option.notFunction", "{} must be a function">(key);
    listeners[i++] = {{scope, scope.GetTop()}};
  }
  USRef<MOAITrigger> trigger =
      MOAITrigger::StartNew(layer, shape, at->anchor, options.GetObject<MOAIProp>("only"));
  trigger->SetListener(MOAITrigger::EVENT_ENTER, listeners[0]);
  trigger->SetListener(MOAITrigger::EVENT_EXIT, listeners[1]);
  return trigger;
}

void RegisterSolidAdders(USLuaState& state) {
  using Form = ShapeSolid::Form;
  state.Method(
      "addCircle", "Adds a solid circle, and returns its id.",
      [](MOAISolids& self, float x, float y, float radius, USLuaTable table) {
        RequireAmount("the radius", radius);
        return AddSolidShape(self, Form::Circle, {{x, y}}, table, radius);
      },
      "x", "y", "radius", Opt("options"));
  state.Method(
      "addGrid", "Makes each tile of a grid solid, as it is at any time. Returns an id.",
      [](MOAISolids& self, MOAIGrid& grid, float x, float y, USLuaTable table) {
        RequireWithinReach("the grid", {x, y});
        return self.AddSource(std::make_unique<GridSolid>(grid, Vec2(x, y), ReadOnlyOneWay(table)),
                              &grid);
      },
      "grid", Opt("x", 0.f), Opt("y", 0.f), Opt("options"));
  state.Method(
      "addLine", "Adds a wall of no thickness along points, and returns its id.",
      [](MOAISolids& self, USLuaTable points, USLuaTable table) {
        return AddSolidShape(self, Form::Line, ReadSolidPoints(points, 2), table);
      },
      "points", Opt("options"));
  state.Method<&AddSolidMap>(
      "addMap",
      "Adds the collision shapes of a map's layer, as they are at any time. Returns an id.", "map",
      "layerName", Opt("options"));
  state.Method(
      "addPolygon", "Adds a solid polygon, convex or not, and returns its id.",
      [](MOAISolids& self, USLuaTable points, USLuaTable table) {
        return AddSolidShape(self, Form::Polygon, ReadSolidPoints(points, 3), table);
      },
      "points", Opt("options"));
  state.Method(
      "addProp", "Makes a prop solid wherever it goes, and returns its id.",
      [](MOAISolids& self, MOAITransformBase& prop, USLuaTable table) {
        const Options options(table, {TUFF_SHAPE_KEYS, "oneWay"});
        return self.AddProp(prop, ReadShapeOf(&prop, options, Vec2(1), Vec2(0)),
                            ReadOneWayFlag(table));
      },
      "prop", Opt("options"));
  state.Method(
      "addRect", "Adds a solid rectangle, centred on a point, and returns its id.",
      [](MOAISolids& self, float x, float y, float width, float height, USLuaTable table) {
        const Vec2 low = Vec2(x, y) - Vec2(width, height) / 2.f;
        const Vec2 high = Vec2(x, y) + Vec2(width, height) / 2.f;
        return AddSolidShape(self, Form::Polygon, {low, {high.x, low.y}, high, {low.x, high.y}},
                             table);
      },
      "x", "y", "width", "height", Opt("options"));
}

void RegisterSolidQueries(USLuaState& state) {
  state.Method<&CastShape>(
      "cast",
      "Returns where a moving shape first touches a solid, the normal and the prop, if any.", "x0",
      "y0", "x1", "y1", "shape");
  state.Method<&FindBodyPath>(
      "findPath",
      "Returns the corners { x, y, ... } of a way for a shape, or nil if there is none.", "x0",
      "y0", "x1", "y1", Opt("shape"));
  state.Method(
      "fits", "Returns whether a shape at a point is clear of all solids.",
      [](MOAISolids& self, double x, double y, USLuaTable table) {
        return !CastShape(self, x, y, x, y, table);
      },
      "x", "y", "shape");
  state.Method(
      "newMover", "Returns a mover, which takes a prop over floors, slopes and platforms.",
      [](MOAISolids& self, MOAITransform& prop, USLuaTable table) {
        constexpr float kUsualSlope = 50;
        const Options options(table, {TUFF_SHAPE_KEYS, "maxSlope"});
        return MOAIMover::Create(self, prop, ReadShapeOfBody(&prop, options),
                                 options.GetAmount("maxSlope").value_or(kUsualSlope));
      },
      "prop", Opt("options"));
  state
      .Method<&SlideProp>(
          "slide",
          "Moves a prop, sliding on walls. Returns whether it hit one, its normal and its prop.",
          "prop", "dx", "dy", Opt("shape"), kUSLuaStack)
      .Returns("boolean, number?, number?, MOAITransformBase?");
}

void RegisterFlowFieldMaker(USLuaState& state) {
  state.Function(
      "new", "Makes a field for bodies of one shape. It has no goal yet.",
      [](MOAISolids& solids, USLuaTable table) {
        const Options options(table, {TUFF_SHAPE_KEYS, "cellSize"});
        return MOAIFlowField::Create(solids, ReadGivenShape(options), ReadCellSize(options));
      },
      "solids", Opt("shape"));
}

}  // namespace

void AddMovementShortcuts() {
  USLuaExtensions::AddMembers<MOAISolids>(RegisterSolidAdders);
  USLuaExtensions::AddMembers<MOAISolids>(RegisterSolidQueries);
  USLuaExtensions::AddStatics<MOAIFlowField>(RegisterFlowFieldMaker);
  USLuaExtensions::AddMembers<MOAIFlock>([](USLuaState& state) {
    state.Method(
        "setSolids", "Makes the agents slide on solids, each as a shape; nil frees them.",
        [](MOAIFlock& self, MOAISolids* solids, USLuaTable table) {
          const std::optional<BodyShape> shape = ReadGivenShape(Options(table, {TUFF_SHAPE_KEYS}));
          self.SetSolids(solids, shape ? &*shape : nullptr);
        },
        Opt("solids"), Opt("shape"));
  });
  USLuaExtensions::AddMembers<MOAILayer>([](USLuaState& state) {
    state.Method<&AddTrigger>(
        "addTrigger", "Starts an action that reports the props which enter and leave a shape.",
        "options");
  });
  USLuaExtensions::AddMembers<MOAIMover>([](USLuaState& state) {
    state.Method(
        "setShape", "Changes the shape if there is room for it, and returns whether there is.",
        [](MOAIMover& self, USLuaTable table) {
          return self.SetShape(ReadShapeOfBody(self.GetProp(), Options(table, {TUFF_SHAPE_KEYS})));
        },
        Opt("shape"));
  });
  USLuaExtensions::AddMembers<MOAITileMap>([](USLuaState& state) {
    state.Method(
        "getSolids", "Returns new solids with a layer's collision shapes, as they are at any time.",
        [](MOAITileMap& self, const std::string& layerName, USLuaTable table) {
          USRef<MOAISolids> solids = USNew<MOAISolids>();
          AddSolidMap(*solids, self, layerName, table);
          return solids;
        },
        "layerName", Opt("options"));
  });
}

}  // namespace tuff

#undef TUFF_SHAPE_KEYS
