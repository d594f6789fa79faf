#pragma once

#include "moai/looks/SmoothMesh.h"
#include "moai/scene/MOAIProp.h"

// A prop that is a polygon, a line or a rounded rectangle, with smooth edges at any zoom.
class MOAIShape : public MOAIProp2D {
  DECL_LUA_FACTORY(MOAIShape)

 public:
  // With a width it is a line along its points. Otherwise it is filled.
  explicit MOAIShape(std::optional<float> width = {}, const tuff::StrokeStyle& style = {});
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  void Draw() override;

  // Each of these replaces the other's outline.
  void SetPoints(const USLuaValue& array);
  void SetRoundedRect(float width, float height, std::optional<float> radius);

 protected:
  BoundsStatus GetLocalFrame(tuff::Rect& frame) override;

 private:
  void OnShapeChanged();
  void BuildMesh(float pixel);

  std::vector<tuff::Vec2> mPoints;
  std::vector<std::array<uint32_t, 3>> mTriangles;
  tuff::Rect mFrame;             // Of the outline, without a line's width.
  std::optional<float> mRadius;  // Set if the outline is mFrame with rounded corners.
  std::optional<float> mWidth;
  tuff::StrokeStyle mStyle;
  tuff::SmoothMesh mMesh;
};
