#pragma once

#include <array>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <optional>

#include "moai/core/Bounds.h"

namespace tuff {

// Collisions are worked out in double precision, so only storing a result rounds it.
using Point = glm::dvec2;

inline double Cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
inline Point RightOf(Point direction) { return {direction.y, -direction.x}; }

// An upright box with rounded corners. That covers circles, boxes, capsules and points.
struct BodyShape {
  Vec2 half{0};  // Of the box, without the rounding.
  float radius = 0;
  Vec2 offset{0};  // From the location of the body's prop to its centre.

  Vec2 GetExtent() const { return half + radius; }
  bool operator==(const BodyShape&) const = default;
};

// All solids are made of edges.
struct Edge {
  enum class Kind : uint8_t {
    Outline,  // Part of a loop that is solid on its left.
    Thin,     // It blocks from both sides. A circle is one with a radius and no length.
    OneWay,   // It blocks only what comes from its right.
  };

  Rect GetBounds() const {
    return {std::min(from.x, to.x) - radius, std::min(from.y, to.y) - radius,
            std::max(from.x, to.x) + radius, std::max(from.y, to.y) + radius};
  }

  Vec2 from{0};
  Vec2 to{0};
  float radius = 0;
  // How far a one-way edge last rose. What it has risen into by no more is put back on top.
  float lift = 0;
  uint32_t solid = 0;  // The id of what it belongs to.
  Kind kind = Kind::Outline;
};

struct Hit {
  double fraction;  // Of the motion.
  Point normal;
  uint32_t solid;
  bool isAtCorner;

  // At a seam, the side of one solid ties with the face of its neighbour. The face wins.
  bool IsBefore(const Hit& other) const {
    constexpr double kTie = 1e-12;
    return fraction + (isAtCorner ? kTie : 0) < other.fraction + (other.isAtCorner ? kTie : 0);
  }
};

// The places where a body's centre cannot be because of one edge: their Minkowski sum, a convex
// polygon with rounded corners. Moving the body is then moving a point.
class Hull {
 public:
  struct Gap {
    double width;  // Negative inside.
    Point normal;  // The way in which it widens.
  };

  Hull(const Edge& edge, Point half, double radius);

  // A start that is up to `slack` inside still counts as outside.
  std::optional<Hit> Cast(Point from, Point motion, double slack) const;
  Gap Measure(Point point) const;
  // The greatest dot product of one of its points with a direction of length 1.
  double GetReach(Point direction) const;
  // Whether a gap is one that the edge keeps open. A one-way edge lets bodies pass otherwise.
  bool Enforces(const Gap& gap, double slack) const {
    return !mIsOneWay || (gap.width > -slack - mLift && Faces(gap.normal));
  }
  uint32_t GetSolid() const { return mSolid; }

 private:
  struct Side {
    Point start;
    Point along;  // Of length 1.
    double length;
  };

  bool Faces(Point normal) const {
    return glm::dot(normal, mOutward) > 0.5 && normal.y * mOutward.y > 0;
  }
  std::optional<Hit> CastAtSides(Point from, Point motion, double slack) const;
  std::optional<Hit> CastAtCorners(Point from, Point motion, double slack) const;

  std::array<Side, 6> mSides;  // Anticlockwise.
  size_t mSideCount = 0;       // A circle has one, with no length.
  double mRadius;
  Point mOutward{0};  // Zero for a thin edge.
  float mLift;
  uint32_t mSolid;
  bool mIsOneWay;
};

}  // namespace tuff
