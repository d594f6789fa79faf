#include "moai/scene/MOAILayer.h"

#include <glm/geometric.hpp>

#include "moai/gfx/DrawBudget.h"
#include "moai/gfx/ObjectTree.h"
#include "moai/gfx/USDrawBuffer.h"
#include "moai/scene/Masking.h"

using tuff::SortRule;
using tuff::Vec3;

namespace {

// A layer draws the layers in its partition, underlay and overlay by recursion, so their depth has
// a limit.
struct OpenLayers : tuff::Service<OpenLayers> {
  static constexpr size_t kLimit = 64;
  std::vector<const MOAILayer*> stack;
};

// Lists a layer as open until the end of the scope.
struct OpenLayer {
  explicit OpenLayer(const MOAILayer* layer) { OpenLayers::Get().stack.push_back(layer); }
  OpenLayer(const OpenLayer&) = delete;
  ~OpenLayer() { OpenLayers::Get().stack.pop_back(); }
};

// Draws the props, layers and physics worlds of an underlay or overlay.
void DrawLayerTable(const USLuaHeld& table) {
  if (!table) return;
  USDrawBuffer& buffer = USDrawBuffer::Get();
  const tuff::DrawingState outer = buffer.GetState();
  tuff::ObjectTree tree(table);
  while (auto* object = tree.Next<USLuaObject>()) {
    if (auto* renderable = USCast<MOAIRenderable>(object)) {
      renderable->RenderAlone();
    } else if (auto* world = USCast<MOAIDebugDrawable>(object)) {
      world->DrawDebugView();
    }
    buffer.SetState(outer);
  }
}

}  // namespace

MOAILayer::MOAILayer() {
  RTTI_BEGIN
  RTTI_EXTEND(MOAIProp)
  RTTI_EXTEND(MOAIClearableView)
  RTTI_END
}

void MOAILayer::Render() {
  if (IsVisible()) DrawInOwnView();
}

void MOAILayer::DrawInOwnView() {
  const std::vector<const MOAILayer*>& outer = OpenLayers::Get().stack;
  if (!mViewport || std::ranges::count(outer, this) != 0) return;
  if (outer.size() > OpenLayers::kLimit)
    return USWarn<"layer.tooDeep", "layers are nested more than {} deep">(OpenLayers::kLimit);
  const OpenLayer open(this);
  USDrawBuffer& buffer = USDrawBuffer::Get();
  NoteDrawn();
  if (mCamera) mCamera->NoteDrawn();
  const tuff::LayerView view(*mViewport, mCamera, mParallax, mSnap, tuff::LayerView::Moment::Drawn);
  const tuff::Rect region = GetDrawnMtx().TransformRect(mViewport->GetRect());
  buffer.SetViewport(region);
  buffer.SetViewProjection(view.GetView(), view.GetProjection());
  const tuff::Shading outerShading = buffer.GetState().layerShading;
  buffer.SetLayerShading(GetShading().Within(outerShading));
  if (GetMaskProp()) {
    tuff::DrawThroughMask(*this, [&] { DrawContents(view); });
  } else {
    DrawContents(view);
  }
  buffer.SetLayerShading(outerShading);
}

void MOAILayer::DrawContents(const tuff::LayerView& view) {
  USDrawBuffer& buffer = USDrawBuffer::Get();
  buffer.SetScissor(buffer.GetState().viewport);
  if (!buffer.GetState().substitute) ClearSurface();
  buffer.SetScissor(std::nullopt);
  for (MOAIDebugDrawable* world : {mChipmunkSpace.Get(), mBox2DWorld.Get()}) {
    if (world && mOptions.showsDebugLines) world->DrawDebugView();
  }
  DrawLayerTable(mUnderlay);
  PaintProps(view, GetFinalColor());
  DrawLayerTable(mOverlay);
}

void MOAILayer::PaintProps(const tuff::LayerView& view, const tuff::Color& tint) {
  USDrawBuffer& buffer = USDrawBuffer::Get();
  buffer.SetPenWidth(1);
  buffer.SetPointSize(1);
  buffer.SetAmbientColor(tint);
  buffer.SetSnap(mSnap);
  if (mShownPartition) mPainter.Paint(*mShownPartition, view, mOptions);
  buffer.SetSnap(0);
}

void MOAILayer::Draw() {
  if (!tuff::DrawBudget::Spend(tuff::DrawBudget::kPiecesOfDescent)) return;
  USDrawBuffer& buffer = USDrawBuffer::Get();
  const tuff::DrawingState outer = buffer.GetState();
  DrawInOwnView();
  buffer.SetState(outer);
}

void MOAILayer::SetSnap(float unitsPerPixel) {
  if (!(unitsPerPixel >= 0 && std::isfinite(unitsPerPixel))) {
    USRefuse<"layer.pixelSize", "a pixel's size must be finite and not negative, got {}">(
        unitsPerPixel);
  }
  mSnap = unitsPerPixel;
}

void MOAILayer::InsertProp(MOAIProp& prop) {
  if (&prop == this) return;
  if (!mShownPartition) mShownPartition.Set(*this, USNew<MOAIPartition>());
  mShownPartition->InsertProp(prop);
}

void MOAILayer::EraseProp(MOAIProp& prop) {
  if (mShownPartition) mShownPartition->EraseProp(prop);
}

MOAIProp::BoundsStatus MOAILayer::GetContentBounds(tuff::Box& bounds) {
  if (!mViewport) return BOUNDS_EMPTY;
  bounds = tuff::Box::Of(mViewport->GetRect());
  return BOUNDS_OK;
}

Vec3 MOAILayer::WorldToWindow(Vec3 point) const {
  return mLocalToWorldMtx.TransformPoint(mViewport ? GetView().WorldToViewport(point) : point);
}

std::pair<Vec3, Vec3> MOAILayer::WindowToWorld(Vec3 point) const {
  // The step is small, so that it stays short of a perspective's horizon, just beyond depth 1.
  constexpr float kDepthStep = 1.f / 16;
  const auto toWorld = [&](float depth) {
    const Vec3 local = GetWorldToLocalMtx().TransformPoint(Vec3(point.x, point.y, depth));
    return mViewport ? GetView().ViewportToWorld(local) : glm::dvec3(local);
  };
  return {toWorld(point.z), glm::normalize(toWorld(kDepthStep) - toWorld(0))};
}

void MOAILayer::RegisterLuaClass(USLuaState& state) {
  MOAIProp::RegisterLuaClass(state);
  state.Constant("SORT_NONE", SortRule::kNone);
  state.Constant("SORT_ISO", SortRule::kIso);
  for (const auto& [name, mode] :
       {std::pair("PRIORITY", SortRule::kPriority), std::pair("X", SortRule::kX),
        std::pair("Y", SortRule::kY), std::pair("Z", SortRule::kZ),
        std::pair("VECTOR", SortRule::kVector)}) {
    state.Constant(fmt::format("SORT_{}_ASCENDING", name).c_str(), mode);
    state.Constant(fmt::format("SORT_{}_DESCENDING", name).c_str(), mode | SortRule::kDescending);
  }
}

void MOAILayer::RegisterLuaFuncs(USLuaState& state) {
  MOAIProp::RegisterLuaFuncs(state);
  MOAIClearableView::RegisterLuaFuncs(state);
  state.Method(
      "setPixelSnap", "Draws the camera and the props on whole pixels of the game's art.",
      [](MOAILayer& self, bool snap, float size) { self.SetSnap(snap ? size : 0); },
      Opt("snap", true), Opt("unitsPerPixel", 1.f), kUSLuaLeaf);
  state.Method("clear", "Removes all props.", [](MOAILayer& self) {
    if (self.mShownPartition) self.mShownPartition->Clear();
  });
  state.Method(
      "getFitting", "Returns the centre and the scale at which a rectangle fills the viewport.",
      [](MOAILayer& self, float x0, float y0, float x1, float y1, float xPad, float yPad) {
        const tuff::Rect rect{x0, y0, x1, y1};
        if (!self.mCamera || !self.mViewport) return Vec3(rect.Center(), 1);
        const tuff::Vec2 room = self.mViewport->GetSize() - tuff::Vec2(xPad, yPad) * 2.f;
        return Vec3(rect.Center(), std::min(room.x / rect.Width(), room.y / rect.Height()));
      },
      "xMin", "yMin", "xMax", "yMax", Opt("xPad", 0.f), Opt("yPad", 0.f), kUSLuaLeaf);
  state.Method<&MOAILayer::GetShownPartition>(
      "getPartition", "Returns the partition, which the first insertProp makes.");
  state.Method(
      "getSortMode", "Returns the SORT_ mode.",
      [](MOAILayer& self) { return self.mOptions.sortRule.mode; }, kUSLuaLeaf);
  state.Method(
      "getSortScale", "Returns the weights of x, y and priority.",
      [](MOAILayer& self) {
        const tuff::Vec4& weights = self.mOptions.sortRule.weights;
        return Vec3(weights.x, weights.y, weights.w);
      },
      kUSLuaLeaf);
  state.Method<&MOAILayer::InsertProp>("insertProp",
                                       "Adds a prop, taking it out of any other layer.", "prop");
  state.Method<&MOAILayer::EraseProp>("removeProp", "Removes a prop.", "prop");
  state.Method(
      "setBox2DWorld", "Shows a world's debug view beneath the props.",
      [](MOAILayer& self, MOAIDebugDrawable* world) { self.mBox2DWorld.Set(self, world); },
      Opt("world"));
  state.Method<&MOAILayer::SetCamera>("setCamera", "Sets the camera; nil is none.", Opt("camera"));
  state.Method(
      "setCpSpace", "Shows a space's debug view beneath the props.",
      [](MOAILayer& self, MOAIDebugDrawable* space) { self.mChipmunkSpace.Set(self, space); },
      Opt("space"));
  state.Method(
      "setOverlayTable", "Sets the props, layers and physics worlds drawn above the layer's own.",
      [](MOAILayer& self, USLuaTable table) { self.mOverlay.Set(self, table); }, Opt("table"));
  state.Method(
      "setUnderlayTable", "Sets the props, layers and physics worlds drawn beneath its own.",
      [](MOAILayer& self, USLuaTable table) { self.mUnderlay.Set(self, table); }, Opt("table"));
  state.Method(
      "setParallax", "Scales how far the camera's movement carries in this layer.",
      [](MOAILayer& self, float x, float y, float z) {
        self.mParallax = {x, y, z};
      },
      Opt("x", 1.f), Opt("y", 1.f), Opt("z", 1.f), kUSLuaLeaf);
  state.Method(
      "setPartition", "Shows a partition, which layers may share.",
      [](MOAILayer& self, MOAIPartition& partition) { self.mShownPartition.Set(self, &partition); },
      "partition");
  state.Method(
      "setPartitionCull2D", "Culls by the view volume's box, or if false by the volume itself.",
      [](MOAILayer& self, bool byBox) { self.mOptions.cullsByBox = byBox; },
      Opt("partitionCull2D", false), kUSLuaLeaf);
  state.Method(
      "setSortMode", "Chooses the drawing order: a SORT_ mode.",
      [](MOAILayer& self, uint32_t mode) { self.mOptions.sortRule.mode = mode; }, "sortMode",
      kUSLuaLeaf);
  state.Method(
      "setSortScale", "Sets the weights of the SORT_VECTOR modes.",
      [](MOAILayer& self, float x, float y, float z, float priority) {
        self.mOptions.sortRule.weights = {x, y, z, priority};
      },
      Opt("x", 0.f), Opt("y", 0.f), Opt("z", 0.f), Opt("priority", 1.f), kUSLuaLeaf);
  state.Method(
      "setViewport", "Sets the viewport, without which nothing is drawn.",
      [](MOAILayer& self, MOAIViewport& viewport) { self.SetViewport(&viewport); }, "viewport");
  state.Method(
      "showDebugLines", "Allows debug lines and physics views in this layer.",
      [](MOAILayer& self, bool show) { self.mOptions.showsDebugLines = show; },
      Opt("showDebugLines", true), kUSLuaLeaf);
  state.Method(
      "wndToWorld", "Returns the world point at a window point, and the direction of depth there.",
      [](MOAILayer& self, float x, float y, float z) {
        return self.WindowToWorld({x, y, z});
      },
      "x", "y", Opt("z", 0.f), kUSLuaLeaf);
  state.Method(
      "worldToWnd", "Returns a world point's place in the window, and its depth.",
      [](MOAILayer& self, float x, float y, float z) {
        return self.WorldToWindow({x, y, z});
      },
      "x", "y", Opt("z", 0.f), kUSLuaLeaf);
}

MOAILayer2D::MOAILayer2D() { RTTI_SINGLE(MOAILayer) }

void MOAILayer2D::RegisterLuaFuncs(USLuaState& state) {
  MOAILayer::RegisterLuaFuncs(state);
  RegisterLuaFuncs2D(state);
  state.Method(
      "setSortScale", "Sets the weights of the SORT_VECTOR modes.",
      [](MOAILayer& self, float x, float y, float priority) {
        self.mOptions.sortRule.weights = {x, y, 0, priority};
      },
      Opt("x", 0.f), Opt("y", 0.f), Opt("priority", 1.f), kUSLuaLeaf);
  state.Method(
      "wndToWorld", "Returns the world point at a window point.",
      [](MOAILayer& self, float x, float y) {
        return tuff::Vec2(self.WindowToWorld({x, y, 0}).first);
      },
      "x", "y", kUSLuaLeaf);
  state.Method(
      "worldToWnd", "Returns a world point's place in the window.",
      [](MOAILayer& self, float x, float y) {
        return tuff::Vec2(self.WorldToWindow({x, y, 0}));
      },
      "x", "y", kUSLuaLeaf);
}
