#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "moai/movement/NavGrid.h"

class MOAIGrid;

namespace tuff {

// Turns the shapes of one solid into edges. Of a one-way shape it keeps the edges that face up.
// It refuses the call for a point beyond kFarthestSolid.
class SolidTracer {
 public:
  SolidTracer(std::vector<Edge>& edges, uint32_t solid, float up)
      : mEdges(edges), mSolid(solid), mUp(up) {}

  // The solid side is on the left, so a hole runs clockwise.
  void AddOutline(std::span<const Vec2> points, bool isOneWay);
  // The points may run either way.
  void AddPolygon(std::vector<Vec2> points, bool isOneWay);
  void AddLine(std::span<const Vec2> points, bool isOneWay);
  // A line with round ends; a circle, if its ends are the same.
  void AddCapsule(Vec2 from, Vec2 to, float radius, bool isOneWay);
  // Every tile that is drawn is solid. Neighbours are merged, so they have no seams.
  void AddGrid(const MOAIGrid& grid, Vec2 origin, bool isOneWay);

  // Paths use the cells of the first tiles that are noted.
  void NoteTiling(Vec2 origin, Vec2 tileSize);
  const std::optional<Tiling>& GetTiling() const { return mTiling; }

 private:
  void AddEdge(Vec2 from, Vec2 to, Edge::Kind kind, float radius = 0);

  std::vector<Edge>& mEdges;
  uint32_t mSolid;
  float mUp;
  std::optional<Tiling> mTiling;
};

// What a MOAISolids traces again whenever it has changed, such as a grid or a map.
class SolidSource {
 public:
  SolidSource() = default;
  SolidSource(const SolidSource&) = delete;
  SolidSource& operator=(const SolidSource&) = delete;
  virtual ~SolidSource() = default;

  // It is asked before every query. It must not call Lua.
  virtual bool HasChanged() const { return false; }
  virtual void Trace(SolidTracer& tracer) = 0;
};

}  // namespace tuff
