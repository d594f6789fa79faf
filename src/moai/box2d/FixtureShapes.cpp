#include "moai/box2d/FixtureShapes.h"

namespace tuff::box2d {
namespace {

// Positive if the path through the points turns left.
double Turn(b2Vec2 a, b2Vec2 b, b2Vec2 c) {
  return (double{b.x} - a.x) * (double{c.y} - a.y) - (double{b.y} - a.y) * (double{c.x} - a.x);
}

// Andrew's monotone chain. Counter-clockwise from the rightmost point, the library's own order.
// b2PolygonShape::Set cannot be used: it asserts when rounding confuses its hull.
std::vector<b2Vec2> ConvexHull(std::vector<b2Vec2> points) {
  std::sort(points.begin(), points.end(),
            [](b2Vec2 a, b2Vec2 b) { return a.x != b.x ? a.x > b.x : a.y < b.y; });
  std::vector<b2Vec2> hull;
  for (int half = 0; half < 2; ++half) {
    const size_t start = hull.size();
    for (const b2Vec2 point : points) {
      while (hull.size() >= start + 2 && Turn(hull[hull.size() - 2], hull.back(), point) <= 0) {
        hull.pop_back();
      }
      hull.push_back(point);
    }
    if (!hull.empty()) hull.pop_back();
    std::reverse(points.begin(), points.end());
  }
  return hull;
}

// Box2D has no room for a hull of many corners, so the farthest in each of eight directions stay.
std::vector<b2Vec2> FitIntoPolygon(std::span<const b2Vec2> points) {
  std::vector<b2Vec2> corners(points.begin(), points.end());
  if (corners.size() <= b2_maxPolygonVertices) return corners;
  corners = ConvexHull(std::move(corners));
  if (corners.size() <= b2_maxPolygonVertices) return corners;
  USWarn<"box2d.polygonSimplified", "a polygon has at most {} corners, so its {} are simplified">(
      b2_maxPolygonVertices, corners.size());
  std::vector<b2Vec2> kept;
  for (int turn = 0; turn < b2_maxPolygonVertices; ++turn) {
    const b2Vec2 way = b2Rot(2 * b2_pi * turn / b2_maxPolygonVertices).GetXAxis();
    kept.push_back(std::ranges::max(corners, {}, [&](b2Vec2 each) { return b2Dot(each, way); }));
  }
  return kept;
}

// A hair more than the library's own test, which another compiler may round differently.
bool AreTooCloseForChain(b2Vec2 a, b2Vec2 b) {
  return b2DistanceSquared(a, b) <= 1.001f * b2_linearSlop * b2_linearSlop;
}

void CreateOneSide(b2ChainShape& chain, const std::vector<b2Vec2>& points, bool closed) {
  const auto count = static_cast<int32>(points.size());
  if (closed) {
    chain.CreateLoop(points.data(), count);
  } else {
    // Each end continues into the other side, so that the tips block too.
    chain.CreateChain(points.data(), count, points[1], points[points.size() - 2]);
  }
}

}  // namespace

std::vector<b2Vec2> ReadPoints(USLuaTable list, const Units& units) {
  const auto read = [&](size_t index) {
    const USLuaScope scope(list.state);
    scope.PushField(list.index, index);
    if (!scope.IsType(-1, LUA_TNUMBER)) {
      USRefuse<"box2d.listItem", "item {} of the list must be a number, got {}">(
          index, scope.Describe(-1));
    }
    return units.ToLength("coordinate", scope.GetValue(-1, 0.f), kMaxShapeCoordinate);
  };
  const size_t length = lua_objlen(list.state, list.index);
  std::vector<b2Vec2> points;
  for (size_t index = 1; index < length; index += 2) {
    const float x = read(index);
    points.emplace_back(x, read(index + 1));
  }
  return points;
}

b2CircleShape MakeCircle(float x, float y, float radius, const Units& units) {
  b2CircleShape circle;
  circle.m_p = units.ToPoint("centre", x, y, kMaxShapeCoordinate);
  circle.m_radius =
      CheckNotNegative("radius", radius * units.GetMetersPerUnit(), kMaxShapeCoordinate);
  return circle;
}

b2PolygonShape MakeRect(const Rect& rect, float radians, const Units& units) {
  const b2Vec2 from = units.ToPoint("corner", rect.xMin, rect.yMin, kMaxShapeCoordinate);
  const b2Vec2 to = units.ToPoint("corner", rect.xMax, rect.yMax, kMaxShapeCoordinate);
  const b2Vec2 half = 0.5f * b2Abs(to - from);
  b2PolygonShape box;
  box.SetAsBox(half.x, half.y, 0.5f * (from + to), CheckMagnitude("angle", radians));
  return box;
}

b2PolygonShape MakePolygon(std::span<const b2Vec2> points) {
  constexpr float kWeldDistance = 0.5f * b2_linearSlop;
  std::vector<b2Vec2> distinct;
  for (const b2Vec2 point : FitIntoPolygon(points)) {
    const auto isNear = [&](b2Vec2 other) { return b2Distance(point, other) < kWeldDistance; };
    if (std::none_of(distinct.begin(), distinct.end(), isNear)) distinct.push_back(point);
  }
  const std::vector<b2Vec2> hull = ConvexHull(distinct);

  double doubleArea = 0;
  double centroidX = 0;
  double centroidY = 0;
  float reach = 0;
  for (size_t i = 2; i < hull.size(); ++i) {
    const double weight = Turn(hull[0], hull[i - 1], hull[i]);
    doubleArea += weight;
    centroidX += weight * (double{hull[0].x} + hull[i - 1].x + hull[i].x) / 3;
    centroidY += weight * (double{hull[0].y} + hull[i - 1].y + hull[i].y) / 3;
    reach = std::max({reach, b2Distance(hull[0], hull[i - 1]), b2Distance(hull[0], hull[i])});
  }
  // Points on a line leave it by a rounding error when they are scaled to metres.
  if (doubleArea <= 4 * FLT_EPSILON * reach * reach) {
    USRefuse<"box2d.polygonPoints",
             "a polygon needs 3 distinct points that are not on a line, got {} points",
             USLogId::Box2DInvalidVertexCount>(points.size());
  }

  b2PolygonShape polygon;
  polygon.m_count = static_cast<int32>(hull.size());
  polygon.m_centroid.Set(static_cast<float>(centroidX / doubleArea),
                         static_cast<float>(centroidY / doubleArea));
  for (size_t i = 0; i < hull.size(); ++i) {
    polygon.m_vertices[i] = hull[i];
    polygon.m_normals[i] = b2Cross(hull[(i + 1) % hull.size()] - hull[i], 1);
    polygon.m_normals[i].Normalize();
  }
  return polygon;
}

b2EdgeShape MakeEdge(b2Vec2 from, b2Vec2 to) {
  // The library divides by the length, so a point becomes the shortest edge that works.
  constexpr float kShortest = 1e-6f;
  if (b2Distance(from, to) < kShortest) to.x = std::nextafter(from.x + kShortest, FLT_MAX);
  b2EdgeShape edge;
  edge.SetTwoSided(from, to);
  return edge;
}

TwoSidedChain::TwoSidedChain(std::vector<b2Vec2> points, bool closed) {
  size_t kept = 0;
  for (const b2Vec2 point : points) {
    if (kept == 0 || !AreTooCloseForChain(points[kept - 1], point)) points[kept++] = point;
  }
  while (closed && kept > 1 && AreTooCloseForChain(points[kept - 1], points[0])) --kept;
  points.resize(kept);
  const size_t needed = closed ? 3 : 2;
  if (kept < needed) {
    USRefuse<"box2d.chainPoints", "the chain needs {} distinct points, got {}",
             USLogId::Box2DInvalidVertexCount>(needed, kept);
  }
  CreateOneSide(front, points, closed);
  std::reverse(points.begin(), points.end());
  CreateOneSide(back, points, closed);
}

}  // namespace tuff::box2d
