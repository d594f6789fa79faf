#pragma once

#include "moai/gfx/MOAIClearableView.h"
#include "moai/gfx/MOAIDebugDrawable.h"
#include "moai/scene/LayerPainter.h"
#include "moai/scene/MOAICamera.h"
#include "moai/scene/MOAIViewport.h"

// Draws a partition through a camera into a viewport. It is a prop itself: its matrix moves the
// viewport, in window pixels, and its colour tints all that it draws.
class MOAILayer : public MOAIProp, public MOAIClearableView {
  DECL_LUA_FACTORY(MOAILayer)

 public:
  MOAILayer();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  // From a render table. The view stays set for any plain props that follow there.
  void Render() override;
  // From another layer.
  void Draw() override;

  // The partition that it shows, as opposed to the one that it may be in.
  MOAIPartition* GetShownPartition() const { return mShownPartition; }
  void InsertProp(MOAIProp& prop);
  void RemoveProp(MOAIProp& prop);
  void SetViewport(MOAIViewport* viewport) { mViewport.Set(*this, viewport); }
  void SetCamera(MOAICamera* camera) { mCamera.Set(*this, camera); }
  MOAIViewport* GetViewport() const { return mViewport; }
  // Draws the camera and the props at whole multiples of a size in world units; 0 is off.
  void SetSnap(float unitsPerPixel);

  // Window points are pixels from the top left, with the depth from -1 to 1 as z.
  tuff::Vec3 WorldToWindow(tuff::Vec3 point) const;
  // The point, and the direction in which the depth grows there.
  std::pair<tuff::Vec3, tuff::Vec3> WindowToWorld(tuff::Vec3 point) const;
  // The centre and the scale at which a rectangle fills the viewport.
  tuff::Vec3 GetFitting(const tuff::Rect& rect, tuff::Vec2 padding) const;

 protected:
  BoundsStatus GetContentBounds(tuff::Box& bounds) override;

 private:
  tuff::LayerView GetView() const { return {*mViewport, mCamera, mParallax, mSnap}; }

  USLuaMember<MOAIPartition> mShownPartition;
  USLuaMember<MOAIViewport> mViewport;
  USLuaMember<MOAICamera> mCamera;
  USLuaMember<MOAIDebugDrawable> mBox2DWorld;
  USLuaMember<MOAIDebugDrawable> mChipmunkSpace;
  tuff::Vec3 mParallax{1};
  float mSnap = 0;
  tuff::LayerPainter::Options mOptions;
  tuff::LayerPainter mPainter;
  bool mRendering = false;

  friend class MOAILayer2D;
};

// Takes and returns x, y and one angle.
class MOAILayer2D : public MOAILayer {
  DECL_LUA_FACTORY(MOAILayer2D)

 public:
  MOAILayer2D();
  void RegisterLuaFuncs(USLuaState& state) override;
};
