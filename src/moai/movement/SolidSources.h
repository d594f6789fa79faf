#pragma once

#include <utility>
#include <vector>

#include "moai/grids/MOAIGrid.h"
#include "moai/movement/SolidTracer.h"

namespace tuff {

class ShapeSolid : public SolidSource {
 public:
  enum class Form : uint8_t { Polygon, Line, Circle };

  // A circle's one point is its centre.
  ShapeSolid(Form form, std::vector<Vec2> points, bool isOneWay, float radius = 0)
      : mPoints(std::move(points)), mRadius(radius), mForm(form), mIsOneWay(isOneWay) {}

  void Trace(SolidTracer& tracer) override {
    if (mForm == Form::Polygon) tracer.AddPolygon(mPoints, mIsOneWay);
    if (mForm == Form::Line) tracer.AddLine(mPoints, mIsOneWay);
    if (mForm == Form::Circle) tracer.AddCapsule(mPoints[0], mPoints[0], mRadius, mIsOneWay);
  }

 private:
  std::vector<Vec2> mPoints;
  float mRadius;
  Form mForm;
  bool mIsOneWay;
};

// The tiles of a grid, as they are at each query.
class GridSolid : public SolidSource {
 public:
  GridSolid(MOAIGrid& grid, Vec2 origin, bool isOneWay)
      : mGrid(&grid), mOrigin(origin), mIsOneWay(isOneWay) {}

  bool HasChanged() const override { return mGrid && mGrid->GetGridVersion() != mTracedVersion; }
  void Trace(SolidTracer& tracer) override {
    if (!mGrid) return;
    mTracedVersion = mGrid->GetGridVersion();
    tracer.AddGrid(*mGrid, mOrigin, mIsOneWay);
  }

 private:
  USWeak<MOAIGrid> mGrid;
  uint64_t mTracedVersion = 0;
  Vec2 mOrigin;
  bool mIsOneWay;
};

}  // namespace tuff
