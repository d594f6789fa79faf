#pragma once

#include <optional>
#include <vector>

#include "moai/movement/SolidSpace.h"

namespace tuff {

// Moves one shape among solids. Its points are the shape's centre.
//
// What collides is the shape's *core*, which is smaller by a thin *skin*. A body at rest has its
// core a skin away from the wall, so it touches exactly, fits a gap of its own width, and passes
// over seams. Motion is swept and not stepped, so nothing tunnels at any speed.
class Slider {
 public:
  // The rules of a body that walks: floors carry it along without slowing it or letting it slip,
  // and it cannot climb what is steeper.
  struct Footing {
    bool IsFloor(Point normal) const { return normal.y * up >= leastRise; }

    double up = 1;         // The sign of y.
    double leastRise = 1;  // The cosine of the steepest floor.
  };

  struct Slide {
    Point end;
    std::optional<Hit> lastHit;
    bool hasHitFloor = false;
    bool isWedged = false;  // Two walls together stopped it.
  };

  // Where the body is clear of everything: within a radius of a point, but no further than `depth`
  // against the normal of the nearest wall.
  struct Room {
    double radius;
    Point normal;
    double depth;
  };

  Slider(const SolidSpace& space, const BodyShape& shape, const SolidSpace::Filter& filter = {})
      : mSpace(&space), mShape(shape), mFilter(filter) {}

  void SetIgnored(uint32_t solid) { mFilter.solid = solid; }
  double GetSkin() const { return mSkin; }

  // The first touch on a way of any length. A start inside a solid is a hit at once.
  std::optional<Hit> Cast(Point from, Point motion);
  bool Fits(Point point);
  // Pushes a body out of what it overlaps a little. Returns whether it then fits.
  bool Nudge(Point& point);
  // Returns the point, or else a near one where the body fits.
  Point Settle(Point point);

  // The methods below see only the edges that these two have collected, which are those that the
  // body can touch within `reach` of the point. The second also settles the body, and returns
  // where.
  void Gather(Point point, double reach);
  Point Prepare(Point point, double reach);

  std::optional<Hit> CastNear(Point from, Point motion) const;
  Slide SlideNear(Point from, Point motion, const Footing* footing = nullptr) const;
  // The part of a motion that ends a skin short of its hit.
  double FindStop(Point motion, const Hit& hit) const;
  // How far the body can go from a point in any direction, up to `limit`. Negative if it overlaps.
  double MeasureClearanceNear(Point point, double limit) const;
  Room FindRoomNear(Point point, double limit) const;

 private:
  double GetSize() const { return std::max(mShape.GetExtent().x, mShape.GetExtent().y); }
  void ChooseSkin(Point point);
  void Collect(Point center, Point reach);
  Hull::Gap FindNarrowestGap(Point point) const;
  // Widens each gap to a skin, as far as that can be done. Returns the narrowest that is left.
  double Relax(Point& point) const;
  std::optional<Point> FindWayOut(Point point, double least, double most);

  const SolidSpace* mSpace;
  BodyShape mShape;
  SolidSpace::Filter mFilter;
  double mSkin = 0;
  Point mCoreHalf{0};
  double mCoreRadius = 0;
  std::vector<Hull> mHulls;
};

}  // namespace tuff
