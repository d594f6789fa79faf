#include "moai/movement/Slider.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>
#include <utility>

namespace tuff {
namespace {

// In skins: a body fits while its gaps are wider than the first, and no slide narrows one past the
// second. The difference leaves room for rounding the result to a float.
constexpr double kLeastGap = 0.25;
constexpr double kLeastGapAfterSlide = 0.5;

Point AlongWall(Point motion, Point normal) {
  return motion - normal * std::min(glm::dot(motion, normal), 0.0);
}

// Returns the way on from a hit, and takes out of `wanted` what the surface uses up.
Point DeflectWalker(Point& wanted, Point normal, const Slider::Footing& footing) {
  if (footing.IsFloor(normal)) {
    if (wanted.y * footing.up < 0) wanted.y = 0;
    return {wanted.x, -wanted.x * normal.x / normal.y};
  }
  const bool wouldClimb =
      AlongWall(wanted, normal).y * footing.up > std::max(wanted.y * footing.up, 0.0);
  if (wouldClimb) wanted.x = 0;
  return AlongWall(wanted, normal);
}

// Returns the fractions between which a way is inside a rectangle.
std::pair<double, double> ClipWay(Point from, Point motion, Point low, Point high) {
  double first = 0;
  double last = 1;
  for (int axis = 0; axis < 2; ++axis) {
    if (motion[axis] == 0) continue;
    const double toLow = (low[axis] - from[axis]) / motion[axis];
    const double toHigh = (high[axis] - from[axis]) / motion[axis];
    first = std::max(first, std::min(toLow, toHigh));
    last = std::min(last, std::max(toLow, toHigh));
  }
  return {first, last};
}

}  // namespace

// Far from the origin, the skin grows with the spacing of floats.
void Slider::ChooseSkin(Point point) {
  const double thinnest = std::min(mShape.GetExtent().x, mShape.GetExtent().y);
  const double farthest = std::max(std::abs(point.x), std::abs(point.y));
  mSkin = GetSize() > 0 ? std::max(thinnest / 128, (farthest + GetSize()) * 0x1p-21) : 0;
  mCoreRadius = std::max(mShape.radius - mSkin, 0.0);
  mCoreHalf = glm::max(Point(mShape.half) - std::max(mSkin - mShape.radius, 0.0), 0.0);
}

void Slider::Collect(Point center, Point reach) {
  mHulls.clear();
  const Rect area = AreaRound(center, reach + Point(mShape.GetExtent()) + 4 * mSkin);
  mSpace->ForEachNear(area, mFilter,
                      [&](const Edge& edge) { mHulls.emplace_back(edge, mCoreHalf, mCoreRadius); });
}

void Slider::Gather(Point point, double reach) {
  ChooseSkin(point);
  Collect(point, Point(reach));
}

std::optional<Hit> Slider::CastNear(Point from, Point motion) const {
  std::optional<Hit> first;
  for (const Hull& hull : mHulls) {
    const std::optional<Hit> hit = hull.Cast(from, motion, mSkin / 2);
    if (hit && (!first || hit->IsBefore(*first))) first = hit;
  }
  return first;
}

double Slider::FindStop(Point motion, const Hit& hit) const {
  const double approach = -glm::dot(motion, hit.normal);
  return hit.fraction * approach > mSkin ? hit.fraction - mSkin / approach : 0;
}

std::optional<Hit> Slider::Cast(Point from, Point motion) {
  const double length = glm::length(motion);
  const Point backwards = length > 0 ? -motion / length : Point(0);
  // A ray may leave from a surface, so it is inside only if a point just ahead of its start is.
  const double ahead = GetSize() > 0 ? 0 : (std::abs(from.x) + std::abs(from.y) + 1) * 0x1p-22;
  const Point start = from - backwards * std::min(ahead, length);
  if (const auto solid = mSpace->FindOutlineRound(start, mFilter)) {
    return Hit{0, backwards, *solid, false};
  }
  Gather(start, 0);
  for (const Hull& hull : mHulls) {
    const Hull::Gap gap = hull.Measure(start);
    if (gap.width < 0 && hull.Enforces(gap, 0)) return Hit{0, backwards, hull.GetSolid(), false};
  }
  if (length == 0) return std::nullopt;

  // The way is searched a stretch at a time, so that an early hit costs little.
  constexpr double kMostStretches = 256;
  const Rect bounds = mSpace->GetBounds();
  const Point margin = Point(mShape.GetExtent()) + 1.0;
  const auto [first, last] = ClipWay(from, motion, Point(bounds.xMin, bounds.yMin) - margin,
                                     Point(bounds.xMax, bounds.yMax) + margin);
  if (first > last) return std::nullopt;
  const double stretch =
      mSpace->fixed.IsEmpty() ? length : 2 * (mSpace->fixed.GetCellSize() + GetSize());
  const int count =
      static_cast<int>(std::min((last - first) * length / stretch, kMostStretches)) + 1;
  const double share = (last - first) / count;
  for (int i = 1; i <= count; ++i) {
    Collect(from + motion * (first + share * (i - 0.5)), glm::abs(motion) * (share / 2));
    const std::optional<Hit> hit = CastNear(from, motion);
    if (hit && (i == count || hit->fraction <= first + share * i)) return hit;
  }
  return std::nullopt;
}

Hull::Gap Slider::FindNarrowestGap(Point point) const {
  Hull::Gap narrowest{std::numeric_limits<double>::infinity(), Point(0)};
  for (const Hull& hull : mHulls) {
    const Hull::Gap gap = hull.Measure(point);
    if (gap.width < narrowest.width && hull.Enforces(gap, mSkin / 2)) narrowest = gap;
  }
  return narrowest;
}

double Slider::MeasureClearanceNear(Point point, double limit) const {
  for (const Hull& hull : mHulls) limit = std::min(limit, hull.Measure(point).width - mSkin);
  return limit;
}

// The hulls that are wholly behind the nearest wall's tangent do not limit the radius.
Slider::Room Slider::FindRoomNear(Point point, double limit) const {
  if (mHulls.empty()) return {limit, Point(0), limit};
  const Hull::Gap nearest = FindNarrowestGap(point);
  if (nearest.width < mSkin * kLeastGapAfterSlide) return {0, Point(0), 0};
  const double tolerance = mSkin / 64;
  const double tangent = glm::dot(point, nearest.normal) - nearest.width + tolerance;
  for (const Hull& hull : mHulls) {
    if (hull.GetReach(nearest.normal) > tangent)
      limit = std::min(limit, hull.Measure(point).width - mSkin);
  }
  return {std::max(limit, 0.0), nearest.normal, nearest.width - mSkin + tolerance};
}

double Slider::Relax(Point& point) const {
  constexpr int kMostPushes = 8;
  double widest = -std::numeric_limits<double>::infinity();
  Point tried = point;
  for (int push = 0; push <= kMostPushes; ++push) {
    const Hull::Gap gap = FindNarrowestGap(tried);
    if (gap.width > widest) {
      widest = gap.width;
      point = tried;
    }
    if (gap.width >= mSkin * 0.999) break;
    tried += gap.normal * (mSkin - gap.width);
  }
  return widest;
}

bool Slider::Fits(Point point) {
  Gather(point, 0);
  return FindNarrowestGap(point).width > mSkin * kLeastGap &&
         !mSpace->FindOutlineRound(point, mFilter);
}

bool Slider::Nudge(Point& point) {
  Gather(point, GetSize());
  return Relax(point) > mSkin * kLeastGapAfterSlide && Fits(point);
}

// Tries the places beside each edge that are between two distances from the point, nearest first.
std::optional<Point> Slider::FindWayOut(Point point, double least, double most) {
  std::vector<std::tuple<double, double, double>> places;  // The distance, x and y.
  SolidSpace::Filter filter = mFilter;
  filter.oneWay = true;
  mSpace->ForEachNear(AreaRound(point, Point(most + 2 * GetSize())), filter, [&](const Edge& edge) {
    const Point from(edge.from);
    const Point span = Point(edge.to) - from;
    const double squared = glm::dot(span, span);
    const Point nearest =
        from +
        span * (squared > 0 ? std::clamp(glm::dot(point - from, span) / squared, 0.0, 1.0) : 0);
    const Point way = squared > 0 ? RightOf(span) : point != from ? point - from : Point(0, 1);
    const Point normal = glm::normalize(way);
    const double depth =
        glm::dot(glm::abs(normal), Point(mShape.half)) + mShape.radius + edge.radius;
    for (const double side : {1.0, -1.0}) {
      const Point place = nearest + normal * (side * depth);
      const double distance = glm::distance(place, point);
      if (distance >= least && distance < most) places.emplace_back(distance, place.x, place.y);
      if (edge.kind == Edge::Kind::Outline) break;
    }
  });
  constexpr size_t kMostTries = 64;
  std::sort(places.begin(), places.end());
  places.resize(std::min(places.size(), kMostTries));
  for (const auto& [distance, x, y] : places) {
    if (Point place(x, y); Nudge(place)) return place;
  }
  return std::nullopt;
}

Point Slider::Settle(Point point) {
  if (Fits(point)) return point;
  if (Point nudged = point; !mSpace->FindOutlineRound(point, mFilter) && Nudge(nudged))
    return nudged;
  const Rect bounds = mSpace->GetBounds();
  const double farthest = bounds.Width() + bounds.Height() + 4 * GetSize();
  double least = 0;
  for (double most = std::max(2 * GetSize(), farthest * 0x1p-20); least < farthest; most *= 2) {
    if (const std::optional<Point> place = FindWayOut(point, least, most)) return *place;
    least = most;
  }
  return {point.x, bounds.yMax + mShape.GetExtent().y + mSkin};
}

Point Slider::Prepare(Point point, double reach) {
  Gather(point, reach);
  if (FindNarrowestGap(point).width <= mSkin * kLeastGap ||
      mSpace->FindOutlineRound(point, mFilter)) {
    point = Settle(point);
    Gather(point, reach);
  }
  return point;
}

Slider::Slide Slider::SlideNear(Point from, Point motion, const Footing* footing) const {
  constexpr int kMostHits = 8;
  Slide slide{from, std::nullopt};
  Point wanted = motion;  // What is left of the motion, before any wall turned it.
  for (int hits = 0; hits < kMostHits && motion != Point(0); ++hits) {
    const std::optional<Hit> hit = CastNear(slide.end, motion);
    const double stop = hit ? FindStop(motion, *hit) : 1;
    slide.end += motion * stop;
    if (!hit) break;
    wanted *= 1 - stop;
    motion =
        footing ? DeflectWalker(wanted, hit->normal, *footing) : AlongWall(wanted, hit->normal);
    slide.hasHitFloor = slide.hasHitFloor || (footing && footing->IsFloor(hit->normal));
    const std::optional<Hit> before = std::exchange(slide.lastHit, hit);
    slide.isWedged = before && glm::dot(motion, before->normal) < -mSkin * 1e-6;
    if (slide.isWedged) break;
  }
  // Between walls that meet at a fine angle, the core can creep on until there is no gap to
  // restore.
  const double gap = Relax(slide.end);
  if (gap < mSkin * kLeastGapAfterSlide && gap < FindNarrowestGap(from).width - mSkin * 1e-6) {
    slide.end = from;
    slide.isWedged = true;
  }
  return slide;
}

}  // namespace tuff
