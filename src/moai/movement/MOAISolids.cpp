#include "moai/movement/MOAISolids.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

using tuff::BodyShape;
using tuff::Point;
using tuff::Vec2;

namespace {

bool HasSamePose(const tuff::Affine3D& a, const tuff::Affine3D& b) {
  return a.origin == b.origin && a.x == b.x && a.y == b.y;
}

auto FindPiece(const std::vector<tuff::SolidSpace::Piece>& pieces, uint32_t id) {
  const auto piece = std::partition_point(pieces.begin(), pieces.end(),
                                          [&](const auto& each) { return each.solid < id; });
  return piece != pieces.end() && piece->solid == id ? std::optional(piece - pieces.begin())
                                                     : std::nullopt;
}

}  // namespace

MOAISolids::MOAISolids() { RTTI_SINGLE(USLuaObject) }

void MOAISolids::Trace(uint32_t id, Fixed& fixed) const {
  std::vector<tuff::Edge> edges;
  tuff::SolidTracer tracer(edges, id, mUp);
  fixed.source->Trace(tracer);
  fixed.edges = std::move(edges);
  fixed.tiling = tracer.GetTiling();
}

// A source that has gone wrong, as after a reload, keeps its last edges.
void MOAISolids::Retrace(uint32_t id, Fixed& fixed) {
  try {
    Trace(id, fixed);
    mNeedsRebuild = true;
  } catch (const USLuaRefusal& refusal) {
    USWarn<"solids.updateFailed", "the solids stay as they were: {}">(refusal.what());
  }
}

uint32_t MOAISolids::AddSource(std::unique_ptr<tuff::SolidSource> source, USLuaObject* subject) {
  Fixed fixed;
  fixed.source = std::move(source);
  Trace(mLastId + 1, fixed);
  fixed.subject.Set(*this, subject);
  mFixed.emplace(++mLastId, std::move(fixed));
  if (subject) mChanging.push_back(mLastId);
  mNeedsRebuild = true;
  return mLastId;
}

uint32_t MOAISolids::AddProp(MOAITransformBase& prop, const BodyShape& shape, bool isOneWay) {
  if (FindId(&prop) == 0) {
    auto added = std::make_unique<Moving>();
    added->prop.Set(*this, &prop);
    added->tieToProp.Set(*this, &prop);
    mMoving.push_back(std::move(added));
    mSpace.pieces.push_back({{}, {}, ++mLastId});
  }
  const uint32_t id = FindId(&prop);
  Moving& moving = *mMoving[FindPiece(mSpace.pieces, id).value_or(0)];
  moving.shape = shape;
  moving.isOneWay = isOneWay;
  moving.pose.reset();
  return id;
}

void MOAISolids::Remove(uint32_t id) {
  if (const auto place = FindPiece(mSpace.pieces, id)) {
    mSpace.pieces.erase(mSpace.pieces.begin() + *place);
    mMoving.erase(mMoving.begin() + *place);
  } else if (mFixed.erase(id) > 0) {
    std::erase(mChanging, id);
    mNeedsRebuild = true;
  }
}

void MOAISolids::Clear() {
  mSpace.pieces.clear();
  mMoving.clear();
  mFixed.clear();
  mChanging.clear();
  mNeedsRebuild = true;
}

void MOAISolids::SetYDown(bool isDown) {
  mUp = isDown ? -1 : 1;
  for (auto& [id, fixed] : mFixed) Retrace(id, fixed);
  for (const auto& moving : mMoving) moving->pose.reset();
}

uint32_t MOAISolids::FindId(const MOAITransformBase* prop) const {
  for (size_t i = 0; prop && i < mMoving.size(); ++i) {
    if (mMoving[i]->prop.Get() == prop) return mSpace.pieces[i].solid;
  }
  return 0;
}

MOAITransformBase* MOAISolids::FindProp(uint32_t id) const {
  const auto place = FindPiece(mSpace.pieces, id);
  return place ? mMoving[*place]->prop.Get() : nullptr;
}

void MOAISolids::TraceProp(Moving& moving, tuff::SolidSpace::Piece& piece) const {
  const tuff::Affine3D pose = moving.prop->GetLocalToWorldMtx();
  const std::optional<tuff::Affine3D> before = std::exchange(moving.pose, pose);
  const BodyShape& shape = moving.shape;
  const auto listCorners = [&](const tuff::Affine3D& matrix) {
    std::array<Vec2, 4> corners{-shape.half, Vec2(shape.half.x, -shape.half.y), shape.half,
                                Vec2(-shape.half.x, shape.half.y)};
    for (Vec2& corner : corners) corner = matrix.TransformPoint(shape.offset + corner);
    return corners;
  };
  const std::array<Vec2, 4> corners = listCorners(pose);
  const float radius =
      shape.radius * std::max(glm::length(Vec2(pose.x)), glm::length(Vec2(pose.y)));
  piece.edges.clear();
  piece.bounds = {};
  // A prop that has flown off to infinity is in nothing's way.
  const auto isNear = [&](Vec2 corner) {
    return std::abs(corner.x) + std::abs(corner.y) + radius < tuff::kFarthestSolid;
  };
  if (!std::all_of(corners.begin(), corners.end(), isNear)) return;

  tuff::SolidTracer tracer(piece.edges, piece.solid, mUp);
  if (shape.half.x > 0 && shape.half.y > 0) {
    tracer.AddPolygon({corners.begin(), corners.end()}, moving.isOneWay);
    for (size_t i = 0; radius > 0 && i < corners.size(); ++i) {
      tracer.AddCapsule(corners[i], corners[(i + 1) % corners.size()], radius, moving.isOneWay);
    }
  } else {
    tracer.AddCapsule(corners[0], corners[2], radius, moving.isOneWay);
  }
  float lift = 0;
  const std::array<Vec2, 4> oldCorners = listCorners(before.value_or(pose));
  for (size_t i = 0; i < corners.size(); ++i)
    lift = std::max(lift, (corners[i].y - oldCorners[i].y) * mUp);
  piece.bounds = tuff::Rect::Around(corners[0]);
  for (tuff::Edge& edge : piece.edges) {
    edge.lift = lift;
    piece.bounds.Grow(edge.GetBounds());
  }
}

void MOAISolids::RebuildFixed() {
  std::vector<tuff::Edge> edges;
  mTiling.reset();
  for (const auto& [id, fixed] : mFixed) {
    edges.insert(edges.end(), fixed.edges.begin(), fixed.edges.end());
    if (!mTiling) mTiling = fixed.tiling;
  }
  mGrids.clear();
  mSpace.fixed.Build(std::move(edges));
  mNeedsRebuild = false;
  ++mVersion;
}

const tuff::SolidSpace& MOAISolids::Refresh() {
  // A listener may change the set, so the props are updated by index, and before anything is read.
  for (size_t i = 0; i < mMoving.size(); ++i) {  // NOLINT(modernize-loop-convert)
    MOAITransformBase* prop = mMoving[i]->prop;
    if (prop && prop->IsUpdateScheduled()) prop->ForceUpdate();
  }
  for (size_t i = 0; i < mMoving.size(); ++i) {
    Moving& moving = *mMoving[i];
    if (moving.prop &&
        !(moving.pose && HasSamePose(*moving.pose, moving.prop->GetLocalToWorldMtx()))) {
      TraceProp(moving, mSpace.pieces[i]);
    }
  }
  for (const uint32_t id : mChanging) {
    if (Fixed& fixed = mFixed.at(id); fixed.source->HasChanged()) Retrace(id, fixed);
  }
  if (mNeedsRebuild) RebuildFixed();
  return mSpace;
}

BodyShape MOAISolids::GetSmallShape() const {
  const tuff::Rect bounds = mSpace.fixed.GetBounds();
  const float side = std::max(bounds.Width(), bounds.Height());
  return {.radius = mTiling ? mTiling->size / 4 : side > 0 ? side / 256 : 1};
}

std::shared_ptr<tuff::NavGrid> MOAISolids::GetNavGrid(BodyShape shape,
                                                      std::optional<float> cellSize) {
  constexpr size_t kMostGrids = 8;
  constexpr float kSmallestCell = 1e-6f;
  shape.offset = Vec2(0);
  const Vec2 size = 2.f * shape.GetExtent();
  tuff::Tiling tiling = mTiling.value_or(tuff::Tiling{Vec2(0), std::min(size.x, size.y), false});
  if (cellSize) {
    tiling = {tiling.origin, *cellSize, false};
  } else if (mTiling && std::max(size.x, size.y) > tiling.size) {
    // The middle of a gap of two tiles is on the line between them, so nodes go there too.
    tiling = {tiling.origin + tiling.size / 4, tiling.size / 2};
  }
  tiling.size = std::max(tiling.size, kSmallestCell);
  for (const CachedGrid& cached : mGrids) {
    if (cached.shape == shape && cached.cellSize == tiling.size) return cached.grid;
  }
  // A grid that a flow field is using stays, however many there are.
  if (mGrids.size() >= kMostGrids) {
    std::erase_if(mGrids, [](const CachedGrid& cached) { return cached.grid.use_count() == 1; });
  }
  mGrids.push_back({shape, tiling.size, std::make_shared<tuff::NavGrid>(mSpace, shape, tiling)});
  return mGrids.back().grid;
}

std::optional<MOAISolids::Touch> MOAISolids::Cast(const BodyShape& shape, Point from, Point to,
                                                  const MOAITransformBase* ignored) {
  tuff::RequireWithinReach("the start", from);
  tuff::RequireWithinReach("the end", to);
  const tuff::SolidSpace& space = Refresh();
  tuff::Slider slider(space, shape, {.solid = FindId(ignored)});
  const std::optional<tuff::Hit> hit = slider.Cast(from + Point(shape.offset), to - from);
  if (!hit) return std::nullopt;
  return Touch{Vec2(from + (to - from) * slider.FindStop(to - from, *hit)), Vec2(hit->normal + 0.0),
               FindProp(hit->solid)};
}

std::optional<MOAISolids::Touch> MOAISolids::Slide(MOAITransform& prop, const BodyShape& shape,
                                                   Point motion) {
  const tuff::SolidSpace& space = Refresh();
  const Point location(prop.GetLoc());
  tuff::RequireWithinReach("the location", location);
  tuff::RequireWithinReach("the motion", motion);
  tuff::Slider slider(space, shape, {.solid = FindId(&prop)});
  const Point start = slider.Prepare(location + Point(shape.offset), glm::length(motion));
  const tuff::Slider::Slide slide = slider.SlideNear(start, motion);
  const Vec2 end(slide.end - Point(shape.offset));
  prop.SetLoc(end.x, end.y, prop.GetLoc().z);
  if (!slide.lastHit) return std::nullopt;
  return Touch{end, Vec2(slide.lastHit->normal + 0.0), FindProp(slide.lastHit->solid)};
}

void MOAISolids::RegisterLuaFuncs(USLuaState& state) {
  USLuaObject::RegisterLuaFuncs(state);
  state.Method<&MOAISolids::Clear>("clear", "Removes all solids.");
  state.Method(
      "raycast", "Returns the first point that a ray hits, the normal there and the prop, if any.",
      [](MOAISolids& self, double x0, double y0, double x1, double y1, MOAITransformBase* ignored) {
        const std::optional<Touch> touch = self.Cast({}, {x0, y0}, {x1, y1}, ignored);
        return touch ? std::optional(std::tuple(touch->point, touch->normal, touch->prop))
                     : std::nullopt;
      },
      "x0", "y0", "x1", "y1", Opt("ignore"));
  state.Method<&MOAISolids::Remove>("remove", "Removes a solid, by the id that adding it returned.",
                                    "id");
  state.MethodOverload<&MOAISolids::EraseProp>("remove", "Removes a prop.", "prop");
  state.Method<&MOAISolids::SetYDown>("setYDown",
                                      "Says that y runs downwards, for floors and one-way solids.",
                                      Opt("isDown", true));
}
