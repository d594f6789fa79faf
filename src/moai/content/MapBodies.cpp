#include "moai/content/MapBodies.h"

#include "moai/box2d/FixtureShapes.h"
#include "moai/box2d/MOAIBox2DFixture.h"
#include "moai/content/MapTables.h"

namespace tuff::tiled {
namespace {

constexpr size_t kMaxSensorPoints = 64;

using Fixtures = std::vector<USRef<MOAIBox2DFixture>>;

template <class Value>
void SetScriptField(USLuaObject& object, const char* name, const Value& value) {
  const USLuaScope scope;
  if (object.PushInstanceTable(scope)) scope.SetField(-1, name, value);
}

Vec2 FindBodyOrigin(const MapShape& shape) {
  return shape.object ? Vec2(shape.layer->PlaceInWorld(shape.object->placement).origin) : Vec2(0);
}

// Returns the points in metres, relative to the body's origin.
std::vector<b2Vec2> ToBodyPoints(const MapShape& shape, const box2d::Units& units) {
  const Vec2 origin = FindBodyOrigin(shape);
  std::vector<b2Vec2> points;
  for (const Vec2 point : shape.points) {
    points.push_back(
        units.ToPoint("shape", point.x - origin.x, point.y - origin.y, box2d::kMaxShapeCoordinate));
  }
  return points;
}

bool FitsOnePolygon(const std::vector<b2Vec2>& points) {
  const size_t count = points.size();
  for (size_t i = 0; i < count; ++i) {
    const b2Vec2 corner = points[(i + 1) % count];
    if (b2Cross(corner - points[i], points[(i + 2) % count] - corner) < 0) return false;
  }
  return count <= b2_maxPolygonVertices;
}

// Cuts a polygon into trapezoids, with a horizontal line through each corner.
std::vector<std::vector<b2Vec2>> CutIntoTrapezoids(const std::vector<b2Vec2>& polygon) {
  std::vector<float> levels(polygon.size());
  std::transform(polygon.begin(), polygon.end(), levels.begin(), [](b2Vec2 at) { return at.y; });
  std::sort(levels.begin(), levels.end());
  levels.erase(std::unique(levels.begin(), levels.end()), levels.end());

  std::vector<std::vector<b2Vec2>> trapezoids;
  for (size_t level = 1; level < levels.size(); ++level) {
    const float low = levels[level - 1];
    const float high = levels[level];
    std::vector<std::pair<float, float>> sides;  // Where each edge crosses the two levels.
    for (size_t i = 0; i < polygon.size(); ++i) {
      const b2Vec2 from = polygon[i];
      const b2Vec2 to = polygon[(i + 1) % polygon.size()];
      if (std::min(from.y, to.y) > low || std::max(from.y, to.y) < high) continue;
      const auto cross = [&](float y) {
        return std::lerp(from.x, to.x, (y - from.y) / (to.y - from.y));
      };
      sides.emplace_back(cross(low), cross(high));
    }
    std::sort(sides.begin(), sides.end());
    for (size_t i = 1; i < sides.size(); i += 2) {
      trapezoids.push_back({{sides[i - 1].first, low},
                            {sides[i].first, low},
                            {sides[i].second, high},
                            {sides[i - 1].second, high}});
    }
  }
  return trapezoids;
}

void AddFixtures(MOAIBox2DBody& body, const MapShape& shape, Fixtures& fixtures) {
  const auto add = [&](const b2Shape& native, const b2Shape* backSide = nullptr) {
    MOAIBox2DFixture& fixture =
        *fixtures.emplace_back(MOAIBox2DFixture::Create(body, native, backSide));
    const Material& material = shape.material;
    fixture.SetSensor(material.isSensor);
    if (material.friction) fixture.SetFriction(*material.friction);
    if (material.restitution) fixture.SetRestitution(*material.restitution);
    SetScriptField(fixture, "class", material.type);
  };
  const auto unlessTooSmall = [](const auto& make) {
    try {
      make();
    } catch (const USLuaRefusal& refusal) {
      if (refusal.Describe().number != USLogId::Box2DInvalidVertexCount) throw;
    }
  };

  const std::vector<b2Vec2> points = ToBodyPoints(shape, body.GetUnits());
  const bool isPolygon = shape.form == MapShape::Form::Polygon;
  if (shape.form == MapShape::Form::Circle) {
    b2CircleShape circle = box2d::MakeCircle(0, 0, shape.radius, body.GetUnits());
    circle.m_p = points.front();
    add(circle);
  } else if (isPolygon && FitsOnePolygon(points)) {
    unlessTooSmall([&] { add(box2d::MakePolygon(points)); });
  } else if (isPolygon && shape.material.isSensor) {
    for (const std::vector<b2Vec2>& part : CutIntoTrapezoids(points)) {
      unlessTooSmall([&] { add(box2d::MakePolygon(part)); });
    }
  } else {
    // A loop blocks only from outside, so what has slipped into it can leave.
    const bool isLoop = shape.form != MapShape::Form::Polyline;
    unlessTooSmall([&] {
      const box2d::TwoSidedChain chain(points, isLoop);
      add(chain.front, isLoop ? nullptr : &chain.back);
    });
  }
}

void RefuseUnfitShapes(const std::vector<MapShape>& shapes, const box2d::Units& units) {
  size_t pieces = 0;
  for (const MapShape& shape : shapes) {
    const Vec2 origin = FindBodyOrigin(shape);
    units.ToPoint("position", origin.x, origin.y);
    units.ToLength("radius", shape.radius, box2d::kMaxShapeCoordinate);
    const std::vector<b2Vec2> points = ToBodyPoints(shape, units);
    if (shape.form != MapShape::Form::Polygon || !shape.material.isSensor) continue;
    if (points.size() > kMaxSensorPoints) {
      USRefuse<"map.sensorPoints", "a sensor at ({}, {}) has over {} points">(
          shape.points[0].x, shape.points[0].y, kMaxSensorPoints);
    }
    pieces += FitsOnePolygon(points) ? 1 : CutIntoTrapezoids(points).size();
    if (pieces > ShapeFinder::kMaxPointsMade) {
      USRefuse<"map.sensorFixtures", "the sensors need over {} fixtures">(
          ShapeFinder::kMaxPointsMade);
    }
  }
}

}  // namespace

std::vector<USRef<MOAIBox2DBody>> AddBodies(MOAIBox2DWorld& world,
                                            const std::vector<MapShape>& shapes) {
  world.RefuseIfStepping();
  RefuseUnfitShapes(shapes, world.GetUnits());

  std::vector<USRef<MOAIBox2DBody>> bodies;
  std::vector<Fixtures> fixtures;
  std::map<std::tuple<const MapLayer*, const MapObject*, std::string_view>, size_t> numbers;
  for (const MapShape& shape : shapes) {
    const bool hasOwnClass = shape.object && !shape.object->type.empty();
    const std::string_view type = hasOwnClass ? shape.object->type : shape.material.type;
    const auto [entry, isNew] =
        numbers.try_emplace({shape.layer, shape.object, shape.object ? "" : type}, bodies.size());
    if (isNew) {
      const Vec2 origin = FindBodyOrigin(shape);
      MOAIBox2DBody& body =
          *bodies.emplace_back(MOAIBox2DBody::Create(world, b2_staticBody, origin.x, origin.y));
      fixtures.emplace_back();
      SetScriptField(body, "class", type);
      if (shape.object) SetScriptField(body, "object", ObjectTable{shape.layer, shape.object});
    }
    AddFixtures(*bodies[entry->second], shape, fixtures[entry->second]);
  }
  for (size_t i = 0; i < bodies.size(); ++i) SetScriptField(*bodies[i], "fixtures", fixtures[i]);
  return bodies;
}

}  // namespace tuff::tiled
