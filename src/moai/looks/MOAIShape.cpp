#include "moai/looks/MOAIShape.h"

#include <fmt/ranges.h>

#include <glm/geometric.hpp>

#include "moai/looks/Looks.h"
#include "moai/looks/Triangulation.h"
#include "moai/scene/MOAILayer.h"
#include "moai/shortcuts/Options.h"

using tuff::StrokeStyle;
using tuff::Vec2;

namespace {

// Cutting a polygon into triangles takes time that grows with the square of this.
constexpr size_t kMostCorners = 1024;
constexpr size_t kMostLinePoints = 65536;

void DropRepeatedPoints(std::vector<Vec2>& polygon) {
  const auto coincide = [](Vec2 a, Vec2 b) { return !std::isnormal(glm::dot(a - b, a - b)); };
  polygon.erase(std::unique(polygon.begin(), polygon.end(), coincide), polygon.end());
  while (polygon.size() > 1 && coincide(polygon.back(), polygon[0])) polygon.pop_back();
}

std::vector<Vec2> TraceRoundedRect(Vec2 half, float radius, float pixel) {
  radius = std::min({radius, half.x, half.y});
  const int steps = tuff::ToInt(std::ceil(90 / tuff::SmoothMesh::GetArcStep(radius, pixel)));
  std::vector<Vec2> points;
  float degrees = 0;
  for (const Vec2 corner : {Vec2(1, 1), Vec2(-1, 1), Vec2(-1, -1), Vec2(1, -1)}) {
    for (int step = 0; step <= steps; ++step) {
      const tuff::SinCos turn = tuff::SinCosDegrees(degrees + 90.f * static_cast<float>(step) /
                                                                  static_cast<float>(steps));
      points.push_back(corner * (half - radius) + Vec2(turn.cos, turn.sin) * radius);
    }
    degrees += 90;
  }
  DropRepeatedPoints(points);
  return points;
}

// Returns the place of an option's word in `words`, whose first is the default.
template <class Enum>
Enum ReadChoice(const tuff::Options& options, const char* key,
                std::initializer_list<std::string_view> words) {
  const std::optional<std::string> word = options.GetString(key);
  const auto* found = word ? std::find(words.begin(), words.end(), *word) : words.begin();
  if (found == words.end())
    USRefuse<"shape.choice", "{} must be one of {}">(key, fmt::join(words, ", "));
  return static_cast<Enum>(found - words.begin());
}

USRef<MOAIShape> ShowShape(MOAILayer& layer, USRef<MOAIShape> shape, const USLuaValue& color) {
  shape->SetColor(tuff::TimesAlpha(tuff::ReadColor(USLuaRef(color), "the colour")));
  layer.InsertProp(*shape);
  return shape;
}

USRef<MOAIShape> AddPolygon(MOAILayer& layer, USLuaTable points, USLuaValue color) {
  const USRef<MOAIShape> shape = USNew<MOAIShape>();
  shape->SetPoints(points);
  return ShowShape(layer, shape, color);
}

USRef<MOAIShape> AddLine(MOAILayer& layer, USLuaTable points, USLuaValue color, USLuaTable table) {
  const tuff::Options options(table, {"width", "join", "cap", "closed"});
  const USLuaRef closed = USLuaRef(table)["closed"];
  if (closed.GetType() != LUA_TNIL && closed.GetType() != LUA_TBOOLEAN)
    USRefuse<"shape.closed", "closed must be true or false">();
  const StrokeStyle style{
      ReadChoice<StrokeStyle::Join>(options, "join", {"round", "miter", "bevel"}),
      ReadChoice<StrokeStyle::Cap>(options, "cap", {"round", "butt", "square"}), closed.As(false)};
  const USRef<MOAIShape> shape = USNew<MOAIShape>(options.GetAmount("width").value_or(1), style);
  shape->SetPoints(points);
  return ShowShape(layer, shape, color);
}

USRef<MOAIShape> AddRoundedRect(MOAILayer& layer, float x, float y, float width, float height,
                                float radius, USLuaValue color, USLuaTable table) {
  const StrokeStyle style{.join = StrokeStyle::Join::Miter, .isClosed = true};
  const USRef<MOAIShape> shape =
      USNew<MOAIShape>(tuff::Options(table, {"width"}).GetAmount("width"), style);
  shape->SetRoundedRect(width, height, radius);
  shape->SetLoc(x, y);
  return ShowShape(layer, shape, color);
}

}  // namespace

MOAIShape::MOAIShape(std::optional<float> width, const StrokeStyle& style)
    : mWidth(width), mStyle(style) {
  RTTI_SINGLE(MOAIProp2D)
}

void MOAIShape::SetPoints(const USLuaValue& array) {
  std::vector<Vec2> points =
      tuff::ReadPoints(USLuaRef(array), "points", mWidth ? kMostLinePoints : kMostCorners);
  if (!mWidth) {
    DropRepeatedPoints(points);
    if (tuff::CrossesItself(points))
      USRefuse<"shape.crossing", "the polygon's sides cross each other">();
    if (tuff::MeasureSignedArea(points) < 0) std::reverse(points.begin(), points.end());
    mTriangles = tuff::Triangulate(points);
  }
  mPoints = std::move(points);
  mRadius.reset();
  mFrame = tuff::Rect::Around(mPoints.empty() ? Vec2(0) : mPoints[0]);
  for (const Vec2 point : mPoints) mFrame.Grow(point);
  OnShapeChanged();
}

void MOAIShape::SetRoundedRect(float width, float height, std::optional<float> radius) {
  tuff::RequireAmount("width", width);
  tuff::RequireAmount("height", height);
  tuff::RequireAmount("radius", radius.value_or(0));
  mRadius = radius.value_or(mRadius.value_or(0));
  mFrame = {-width / 2, -height / 2, width / 2, height / 2};
  OnShapeChanged();
}

void MOAIShape::OnShapeChanged() {
  mMesh.Reset(0);
  ScheduleUpdate();
}

MOAIProp::BoundsStatus MOAIShape::GetLocalFrame(tuff::Rect& frame) {
  float reach = mStyle.cap == StrokeStyle::Cap::Square ? std::numbers::sqrt2_v<float> : 1;
  if (mStyle.join == StrokeStyle::Join::Miter && !mRadius) reach = StrokeStyle::kLongestMiter;
  reach *= mWidth.value_or(0) / 2;
  frame = {mFrame.xMin - reach, mFrame.yMin - reach, mFrame.xMax + reach, mFrame.yMax + reach};
  return BOUNDS_OK;
}

void MOAIShape::BuildMesh(float pixel) {
  mMesh.Reset(pixel);
  if (mRadius) {
    mPoints = TraceRoundedRect({mFrame.xMax, mFrame.yMax}, *mRadius, pixel);
    mTriangles.clear();
    for (uint32_t i = 2; i < mPoints.size(); ++i) mTriangles.push_back({0, i - 1, i});
  }
  if (!mWidth) {
    if (!mTriangles.empty()) mMesh.AddFill(mPoints, mTriangles);
    return;
  }
  std::vector<tuff::StrokePoint> points;
  points.reserve(mPoints.size());
  for (const Vec2 point : mPoints) points.push_back({point, *mWidth / 2});
  mMesh.AddStroke(points, mStyle);
}

void MOAIShape::Draw() {
  LoadGfxState();
  const float pixel = tuff::SmoothMesh::MeasurePixel();
  if (pixel == 0) return;
  // Nobody sees an edge that is this much too soft or too sharp.
  constexpr float kSlack = 0.1f;
  if (std::abs(mMesh.GetPixel() - pixel) > kSlack * pixel) BuildMesh(pixel);
  mMesh.Draw(GetShader(), mFrame);
}

void MOAIShape::RegisterLuaClass(USLuaState& state) {
  MOAIProp2D::RegisterLuaClass(state);
  state.RefuseNew();
}

void MOAIShape::RegisterLuaFuncs(USLuaState& state) {
  MOAIProp2D::RegisterLuaFuncs(state);
  state.Method(
      "setPoints", "Replaces the outline with an array of x, y, x, y and so on.",
      [](MOAIShape& self, USLuaTable points) { self.SetPoints(points); }, "points");
  state.Method<&MOAIShape::SetRoundedRect>(
      "setSize", "Replaces the outline with a rectangle about the origin, with rounded corners.",
      "width", "height", Opt("radius"), kUSLuaLeaf);
  state.Method(
      "setWidth", "Sets the width of a line or an outline, in units.",
      [](MOAIShape& self, float width) {
        if (!self.mWidth) USRefuse<"shape.filledWidth", "a filled shape has no width">();
        tuff::RequireAmount("width", width);
        self.mWidth = width;
        self.OnShapeChanged();
      },
      "width", kUSLuaLeaf);
}

void tuff::RegisterShapeShortcuts(USLuaState& state) {
  state
      .Method<&AddPolygon>("addPolygon", "Adds a filled polygon, convex or not, with smooth edges.",
                           "points", Opt("color"))
      .Takes("points: number[], color?: string|number[]");
  state
      .Method<&AddLine>("addLine", "Adds a smooth line through points, with joins and caps.",
                        "points", Opt("color"), Opt("options"))
      .Takes(
          "points: number[], color?: string|number[], options?: { width?: number, join?: string, "
          "cap?: string, closed?: boolean }");
  state
      .Method<&AddRoundedRect>("addRoundedRect",
                               "Adds a rectangle with round corners about a point, or its outline.",
                               "x", "y", "width", "height", "radius", Opt("color"), Opt("options"))
      .Takes(
          "x: number, y: number, width: number, height: number, radius: number, "
          "color?: string|number[], options?: { width?: number }");
}
