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

  // Draws the layer from a render table. Its view stays set for any plain props that follow there.
  void Render() override;
  // Draws the layer as a prop of another layer, and restores that layer's state.
  void Draw() override;

  // The partition that the layer draws. GetPartition gives the one that holds the layer as a prop.
  MOAIPartition* GetShownPartition() const { return mShownPartition; }
  void InsertProp(MOAIProp& prop);
  void EraseProp(MOAIProp& prop);
  MOAIViewport* GetViewport() const { return mViewport; }
  void SetViewport(MOAIViewport* viewport) { mViewport.Set(*this, viewport); }
  void SetCamera(MOAICamera* camera) { mCamera.Set(*this, camera); }
  // Draws the camera and the props at whole multiples of a size in world units; 0 is off.
  void SetSnap(float unitsPerPixel);

  // Window points are pixels from the top left, with the depth from -1 to 1 as z.
  tuff::Vec3 WorldToWindow(tuff::Vec3 point) const;
  // Returns the world point, and the direction in which the depth grows there.
  std::pair<tuff::Vec3, tuff::Vec3> WindowToWorld(tuff::Vec3 point) const;

 protected:
  // A layer applies its mask itself, within its own view.
  void DrawMasked() override { Draw(); }
  // Called once USDrawBuffer has the view. It clears, and draws the tables and the props.
  virtual void DrawContents(const tuff::LayerView& view);
  void PaintProps(const tuff::LayerView& view, const tuff::Color& tint);
  BoundsStatus GetContentBounds(tuff::Box& bounds) override;

 private:
  void DrawInOwnView();
  tuff::LayerView GetView() const { return {*mViewport, mCamera, mParallax, mSnap}; }

  USLuaMember<MOAIPartition> mShownPartition;
  USLuaMember<MOAIViewport> mViewport;
  USLuaMember<MOAICamera> mCamera;
  USLuaMember<MOAIDebugDrawable> mBox2DWorld;
  USLuaMember<MOAIDebugDrawable> mChipmunkSpace;
  USLuaHeld mUnderlay;
  USLuaHeld mOverlay;
  tuff::Vec3 mParallax{1};
  float mSnap = 0;
  tuff::LayerPainter::Options mOptions;
  tuff::LayerPainter mPainter;

  friend class MOAILayer2D;
};

// A layer whose Lua methods take and return x, y and one angle.
class MOAILayer2D : public MOAILayer {
  DECL_LUA_FACTORY(MOAILayer2D)

 public:
  MOAILayer2D();
  void RegisterLuaFuncs(USLuaState& state) override;
};
