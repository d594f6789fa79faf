#include "moai/lights/MOAIOccluder.h"

#include "moai/content/MOAITileMap.h"
#include "moai/content/MapShapes.h"
#include "moai/gfx/TexturedQuad.h"
#include "moai/looks/Looks.h"
#include "moai/looks/Triangulation.h"
#include "moai/shortcuts/Options.h"

using tuff::Segment;
using tuff::Vec2;
using tuff::tiled::MapShape;

namespace {

constexpr size_t kMostSegments = size_t{1} << 20U;
constexpr size_t kSegmentsInRun = 16;

std::vector<Vec2> TraceCircle(Vec2 center, float radius) {
  constexpr int kSides = 16;
  std::vector<Vec2> points(kSides);
  for (int i = 0; i < kSides; ++i) {
    const tuff::SinCos turn = tuff::SinCosDegrees(360.f * static_cast<float>(i) / kSides);
    points[i] = center + Vec2(turn.cos, turn.sin) * radius;
  }
  return points;
}

void AppendSegments(MapShape shape, std::vector<Segment>& segments) {
  using Form = MapShape::Form;
  std::vector<Vec2>& points = shape.points;
  if (shape.material.isSensor || points.empty()) return;
  if (shape.form == Form::Circle) points = TraceCircle(points[0], shape.radius);
  if (shape.form == Form::Polygon && tuff::MeasureSignedArea(points) < 0)
    std::reverse(points.begin(), points.end());
  if (shape.form != Form::Polyline) points.push_back(points[0]);
  for (size_t i = 1; i < points.size(); ++i) {
    if (points[i - 1] == points[i]) continue;
    segments.push_back({points[i - 1], points[i]});
    if (shape.form == Form::Polyline) segments.push_back({points[i], points[i - 1]});
  }
  if (segments.size() > kMostSegments)
    USRefuse<"occluder.edgeCount", "there are more than {} edges">(kMostSegments);
}

MapShape ReadShape(const USLuaRef& table, size_t ordinal) {
  using Form = MapShape::Form;
  const std::string what = fmt::format("shape {}", ordinal);
  if (table.GetType() != LUA_TTABLE) USRefuse<"occluder.notTable", "{} is not a table">(what);
  MapShape shape;
  shape.material.isSensor = table["sensor"].As(false);
  const auto form = table["shape"].As<std::string>("polygon");
  if (form == "circle") {
    const USLuaRef numbers = USLuaRef::NewTable();
    numbers.Set(1, table["x"].As<float>(NAN));
    numbers.Set(2, table["y"].As<float>(NAN));
    shape.form = Form::Circle;
    shape.points = tuff::ReadPoints(numbers, "the x and y of " + what, 1);
    shape.radius = table["radius"].As<float>(NAN);
    tuff::RequireAmount("a circle's radius", shape.radius);
    return shape;
  }
  if (form != "polygon" && form != "outline" && form != "polyline")
    USRefuse<"occluder.shapeKind",
             "{} is a \"{:.100}\", and not an outline, polygon, polyline or circle">(what, form);
  const USLuaRef points = table["points"];
  shape.points =
      tuff::ReadPoints(points.GetType() == LUA_TNIL ? table : points, what, kMostSegments);
  if (shape.points.size() < 2)
    USRefuse<"occluder.pointCount", "{} has fewer than two points">(what);
  if (form == "outline") shape.form = Form::Outline;
  if (form == "polyline" || shape.points.size() == 2) shape.form = Form::Polyline;
  return shape;
}

std::vector<Vec2> TraceRect(const tuff::Rect& rect) {
  const tuff::TexturedQuad::Corners corners = tuff::TexturedQuad::CornersOf(rect);
  return {corners.begin(), corners.end()};
}

// Returns the outline in the owner's model space.
std::vector<Vec2> TraceBody(MOAIProp* prop, const USLuaTable& table) {
  constexpr size_t kMostBodyCorners = 256;
  const tuff::Options options(table, {"radius", "width", "height", "points"});
  const std::optional<float> width = options.GetAmount("width");
  const std::optional<float> height = options.GetAmount("height");
  if (const USLuaRef points = USLuaRef(table)["points"]; points.GetType() != LUA_TNIL)
    return tuff::ReadPoints(points, "points", kMostBodyCorners);
  if (const std::optional<float> radius = options.GetAmount("radius"))
    return TraceCircle(Vec2(0), *radius);
  if (width && height) return TraceRect({-*width / 2, -*height / 2, *width / 2, *height / 2});
  if (width || height)
    USRefuse<"occluder.halfSize", "a width needs a height, and a height a width">();
  tuff::Box bounds;
  if (!prop || prop->GetModelBounds(bounds) != MOAIProp::BOUNDS_OK)
    USRefuse<"occluder.noBounds",
             "this has no bounds; give a radius, a width and a height, or points">();
  return TraceRect(bounds.GetRect());
}

}  // namespace

MOAIOccluder::MOAIOccluder() { RTTI_SINGLE(MOAIProp2D) }

void MOAIOccluder::SetWalls(const USLuaRef& shapes) {
  const size_t count = shapes.GetLength();
  if (count > kMostSegments)
    USRefuse<"occluder.shapeCount", "there are more than {} shapes">(kMostSegments);
  std::vector<Segment> segments;
  for (size_t i = 1; i <= count; ++i) AppendSegments(ReadShape(shapes[i], i), segments);
  SetSegments(std::move(segments));
  ScheduleUpdate();
}

void MOAIOccluder::SetWalls(MOAITileMap& map, const std::string& layerName) {
  mMap.Set(*this, &map);
  mLayerName = layerName;
  ReadMap();
  ScheduleUpdate();
}

void MOAIOccluder::ReadMap() {
  if (!mMap) return;
  std::vector<Segment> segments;
  for (MapShape& shape : mMap->FindShapes(mLayerName)) AppendSegments(std::move(shape), segments);
  SetSegments(std::move(segments));
}

// The map may not have heard of the change yet, so it is read at the next update.
bool MOAIOccluder::Reload(const tuff::FileChange& /*change*/) {
  if (mMap) {
    mIsMapStale = true;
    ScheduleUpdate();
  }
  return false;
}

void MOAIOccluder::SetBody(MOAITransformBase& owner, const USLuaTable& table) {
  mOwner = owner.AsType<MOAIProp>();
  MapShape shape;
  shape.points = TraceBody(mOwner, table);
  std::vector<Segment> segments;
  AppendSegments(std::move(shape), segments);
  for (Segment& segment : segments) std::swap(segment.from, segment.to);
  mIsBody = true;
  SetSegments(std::move(segments));
  SetParent(&owner);
  HasLostOwner();
}

bool MOAIOccluder::HasLostOwner() {
  const bool isInLayer = mOwner && mOwner->GetPartition();
  mHasSeenOwner = mHasSeenOwner || isInLayer;
  return mHasSeenOwner && !isInLayer;
}

void MOAIOccluder::SetSegments(std::vector<Segment> segments) {
  mSegments = std::move(segments);
  mRuns.clear();
  for (size_t i = 0; i < mSegments.size(); ++i) {
    if (i % kSegmentsInRun == 0) mRuns.push_back(tuff::Rect::Around(mSegments[i].from));
    mRuns.back().Grow(mSegments[i].from);
    mRuns.back().Grow(mSegments[i].to);
  }
  mFrame = mRuns.empty() ? tuff::Rect() : mRuns[0];
  for (const tuff::Rect& run : mRuns) mFrame.Grow(run);
}

MOAIProp::BoundsStatus MOAIOccluder::GetLocalFrame(tuff::Rect& frame) {
  try {
    if (std::exchange(mIsMapStale, false)) ReadMap();
  } catch (const USLuaRefusal& refusal) {
    USWarn<"occluder.mapFailed", "a map's shadows stay as they were: {}">(refusal.what());
  }
  frame = mFrame;
  return BOUNDS_OK;
}

void MOAIOccluder::Gather(const tuff::Rect& area, float wallDepth, tuff::ShadowEdges& edges) const {
  const float strength = GetShading().opacity;
  if (!IsVisible() || strength == 0) return;
  const tuff::Affine3D world = GetDrawnMtx();
  if (mIsBody) return edges.AddBody(mSegments, world, strength);
  const std::optional<tuff::Affine3D> toModel = world.Inverse();
  if (!toModel) return;
  const tuff::Rect modelArea = toModel->TransformRect(area);
  for (size_t run = 0; run < mRuns.size(); ++run) {
    if (!mRuns[run].Touches(modelArea)) continue;
    const auto rest = std::span(mSegments).subspan(run * kSegmentsInRun);
    edges.Add(rest.first(std::min(rest.size(), kSegmentsInRun)), world, wallDepth, strength);
  }
}

void MOAIOccluder::RegisterLuaClass(USLuaState& state) {
  MOAIProp2D::RegisterLuaClass(state);
  state.RefuseNew();
}

void MOAIOccluder::RegisterLuaFuncs(USLuaState& state) {
  MOAIProp2D::RegisterLuaFuncs(state);
  state.Method("refresh", "Reads its map's layer again, after the game has changed tiles there.",
               [](MOAIOccluder& self) {
                 self.ReadMap();
                 self.ScheduleUpdate();
               });
}
