#include "moai/movement/Hull.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tuff {
namespace {

// Sides overlap by this much, so that rounding lets nothing through between them.
constexpr double kSideOverlap = 1e-7;

}  // namespace

// The polygon is the sum of up to three segments. Its sides are those in the order of their angles,
// and then their opposites.
// NOLINTNEXTLINE(*-member-init): the sides are filled as far as they are read
Hull::Hull(const Edge& edge, Point half, double radius)
    : mRadius(radius + edge.radius),
      mLift(edge.lift),
      mSolid(edge.solid),
      mIsOneWay(edge.kind == Edge::Kind::OneWay) {
  const Point span = Point(edge.to) - Point(edge.from);
  const bool isSlanted = span.x != 0 && span.y != 0;
  const double length = isSlanted ? glm::length(span) : std::abs(span.x + span.y);
  const Point along = length > 0 ? span / length : Point(0);
  if (edge.kind != Edge::Kind::Thin) mOutward = RightOf(along);

  const Point size = 2.0 * half + (isSlanted ? Point(0) : glm::abs(span));
  const Point rising = along.y < 0 ? -along : along;
  Point corner = (Point(edge.from) + Point(edge.to) - size) / 2.0;
  if (isSlanted) corner -= rising * (length / 2);
  const auto add = [&](Point direction, double sideLength) {
    if (sideLength == 0) return;
    mSides[mSideCount++] = {corner, direction, sideLength};
    corner += direction * sideLength;
  };
  for (const double sign : {1.0, -1.0}) {
    add({sign, 0}, size.x);
    if (isSlanted && rising.x > 0) add(rising * sign, length);
    add({0, sign}, size.y);
    if (isSlanted && rising.x < 0) add(rising * sign, length);
  }
  if (mSideCount == 0) mSides[mSideCount++] = {corner, Point(0), 0};
}

std::optional<Hit> Hull::Cast(Point from, Point motion, double slack) const {
  if (mOutward != Point(0) && glm::dot(motion, mOutward) >= 0) return std::nullopt;
  std::optional<Hit> hit = CastAtSides(from, motion, slack);
  if (!hit && mRadius > 0) hit = CastAtCorners(from, motion, slack);
  return hit && mIsOneWay && !Faces(hit->normal) ? std::nullopt : hit;
}

std::optional<Hit> Hull::CastAtSides(Point from, Point motion, double slack) const {
  for (size_t i = 0; i < mSideCount; ++i) {
    const Side& side = mSides[i];
    const Point normal = RightOf(side.along);
    const double approach = -glm::dot(motion, normal);
    const double gap = glm::dot(from - side.start, normal) - mRadius;
    if (approach <= 0 || gap < -slack || gap > approach) continue;
    const double fraction = std::max(gap, 0.0) / approach;
    const double place = glm::dot(from + motion * fraction - side.start, side.along);
    const double margin = std::min(place, side.length - place);
    if (margin >= -kSideOverlap) return Hit{fraction, normal, mSolid, margin < kSideOverlap};
  }
  return std::nullopt;
}

std::optional<Hit> Hull::CastAtCorners(Point from, Point motion, double slack) const {
  const double squaredLength = glm::dot(motion, motion);
  for (size_t i = 0; i < mSideCount; ++i) {
    const Point offset = from - mSides[i].start;
    const double approach = -glm::dot(offset, motion);
    const double passing = Cross(offset, motion);
    const double chord = mRadius * mRadius * squaredLength - passing * passing;
    if (approach <= 0 || chord <= 0) continue;
    const double fraction = std::max(approach - std::sqrt(chord), 0.0) / squaredLength;
    if (fraction > 1) continue;
    const Point touch = offset + motion * fraction;
    const double distance = glm::length(touch);
    if (distance == 0 || (fraction == 0 && distance < mRadius - slack - kSideOverlap)) continue;
    // The rest of the circle is inside the hull.
    const Point before = mSides[i > 0 ? i - 1 : mSideCount - 1].along;
    if (glm::dot(touch, mSides[i].along) > 0 || glm::dot(touch, before) < 0) continue;
    return Hit{fraction, touch / distance, mSolid, false};
  }
  return std::nullopt;
}

double Hull::GetReach(Point direction) const {
  double reach = -std::numeric_limits<double>::infinity();
  for (size_t i = 0; i < mSideCount; ++i)
    reach = std::max(reach, glm::dot(mSides[i].start, direction));
  return reach + mRadius;
}

Hull::Gap Hull::Measure(Point point) const {
  // Inside the polygon, the way out is through the side that is least far away.
  Gap outermost{-std::numeric_limits<double>::infinity(), {0, 1}};
  double leastSquared = std::numeric_limits<double>::infinity();
  Point away(0);
  for (size_t i = 0; i < (mSideCount == 2 ? 1 : mSideCount); ++i) {
    const Side& side = mSides[i];
    const Point offset = point - side.start;
    const double height = Cross(offset, side.along);
    if (height > outermost.width && side.length > 0) outermost = {height, RightOf(side.along)};
    const Point rest =
        offset - side.along * std::clamp(glm::dot(offset, side.along), 0.0, side.length);
    if (const double squared = glm::dot(rest, rest); squared < leastSquared) {
      leastSquared = squared;
      away = rest;
    }
  }
  if (mSideCount > 2 && outermost.width <= kSideOverlap) {
    return {outermost.width - mRadius, outermost.normal};
  }
  const double distance = std::sqrt(leastSquared);
  if (distance > kSideOverlap) return {distance - mRadius, away / distance};
  return {-mRadius, mOutward != Point(0) ? mOutward : outermost.normal};
}

}  // namespace tuff
