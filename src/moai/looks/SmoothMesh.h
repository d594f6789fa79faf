#pragma once

#include <array>
#include <span>
#include <vector>

#include "moai/core/Bounds.h"

class MOAIShader;

namespace tuff {

struct StrokeStyle {
  enum class Join : uint8_t { Round, Miter, Bevel };
  enum class Cap : uint8_t { Round, Butt, Square };
  // A longer miter, in half widths, is bevelled.
  static constexpr float kLongestMiter = 4;

  Join join = Join::Round;
  Cap cap = Cap::Round;
  bool isClosed = false;
};

struct StrokePoint {
  Vec2 at;
  float halfWidth;
  float alpha = 1;
};

// Quads whose edges fade out over one pixel, which smooths them without multisampling.
class SmoothMesh {
 public:
  // The size of a pixel in the space of USDrawBuffer's world matrix; 0 if nothing there is seen.
  static float MeasurePixel();
  // The turn between neighbouring points of an arc that is to look round, in degrees.
  static float GetArcStep(float radius, float pixel);

  // Empties the mesh, for pixels of that size.
  void Reset(float pixel);
  float GetPixel() const { return mPixel; }

  // The polygon runs anticlockwise, and has no point twice in a row.
  void AddFill(std::span<const Vec2> polygon, std::span<const std::array<uint32_t, 3>> triangles);
  void AddStroke(std::span<const StrokePoint> points, const StrokeStyle& style);

  // Draws with USDrawBuffer's world matrix and pen. The shader may be null; its UVs span `frame`.
  void Draw(MOAIShader* shader, const Rect& frame) const;

 private:
  struct Vertex {
    Vec2 at;
    float alpha;
  };
  // A cut across a stroke: the outer and inner ends of its left fringe, and then of its right.
  using Rib = std::array<Vertex, 4>;

  void AddRib(const StrokePoint& point, Vec2 left, Vec2 right);
  void AddCap(StrokePoint point, Vec2 outwards, StrokeStyle::Cap cap);
  void AddJoin(Vec2 before, const StrokePoint& point, Vec2 after, StrokeStyle::Join join);

  std::vector<std::array<Vertex, 4>> mQuads;
  std::vector<Rib> mRibs;
  std::vector<StrokePoint> mPoints;
  float mPixel = 0;
};

}  // namespace tuff
