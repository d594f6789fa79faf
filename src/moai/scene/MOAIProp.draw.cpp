// How a prop draws itself when its layer does not draw it from its Sprite record.
#include "moai/scene/MOAIProp.h"

#include "moai/core/Hooks.h"
#include "moai/gfx/MOAIDebugLines.h"
#include "moai/gfx/Shapes.h"
#include "moai/gfx/USDrawBuffer.h"
#include "moai/scene/MOAIPartition.h"
#include "moai/scene/Masking.h"
#include "moai/scene/PropExtras.h"

using tuff::Affine3D;
using tuff::Box;
using tuff::Vec3;

namespace {

// Takes on the camera's rotation and scale, about the pivot.
Affine3D FaceCamera(const Affine3D& world, Vec3 pivot, const Affine3D& view) {
  Affine3D facing = view.Inverse().value_or(Affine3D()) * world;
  facing.origin = world.TransformPoint(pivot) - facing.TransformVector(pivot);
  return facing;
}

}  // namespace

void MOAIProp::LoadGfxState(tuff::Vec2 snappedPoint) const {
  USDrawBuffer& buffer = USDrawBuffer::Get();
  const Extras* extras = mExtras.get();
  buffer.SetRenderState(mRenderState);
  buffer.SetShading(GetShading());
  buffer.SetPenColor(GetFinalColor());
  buffer.SetScissor(extras && extras->scissor ? std::optional(extras->scissor->GetWindowRect())
                                              : std::nullopt);
  buffer.SetUVTransform(extras && extras->uvTransform
                            ? std::optional(extras->uvTransform->GetDrawnMtx())
                            : std::nullopt);
  Affine3D world = GetDrawnMtx();
  if (extras && extras->billboard) world = FaceCamera(world, GetPiv(), buffer.GetState().view);
  if (buffer.GetState().snap != 0)
    world.origin = buffer.SnapSprite(world.x, world.y, world.origin, snappedPoint);
  buffer.SetWorld(world);
}

tuff::Vec2 MOAIProp::FindQuadCorner() const {
  const uint32_t index = GetRemapper() ? GetRemapper()->Remap(mIndex) : mIndex;
  const tuff::DeckQuad* item = mDeck->FindQuad(index);
  return item ? item->quad.positions[0] * tuff::FlipScale(index) : tuff::Vec2(0);
}

bool MOAIProp::BindDeck() const {
  return mDeck && mDeck->BindWithOverrides(GetTexture(), GetShader());
}

std::optional<tuff::GridContent> MOAIProp::BindGrid() {
  if (!GetGrid() || !BindDeck()) return std::nullopt;
  LoadGfxState();
  return tuff::GridContent{*GetGrid(), *mDeck, GetRemapper()};
}

void MOAIProp::Draw() {
  if (const auto content = BindGrid()) {
    if (!mExtras->gridPainter) mExtras->gridPainter = std::make_unique<tuff::GridPainter>();
    mExtras->gridPainter->Draw(*content);
  } else if (BindDeck()) {
    LoadGfxState(FindQuadCorner());
    mDeck->DrawIndex(mIndex, GetRemapper());
  }
}

void MOAIProp::Render() {
  if (IsVisible()) DrawWithMask();
}

void MOAIProp::DrawWithMask() {
  tuff::RunOutermostHook(*this, "Draw", [this] { mHasMaskProp ? DrawMasked() : Draw(); });
}

void MOAIProp::DrawMasked() {
  tuff::DrawThroughMask(*this, [this] { Draw(); });
}

void MOAIProp::DrawDebug() {
  const MOAIDebugLines& lines = MOAIDebugLines::Get();
  USDrawBuffer& buffer = USDrawBuffer::Get();
  Box model;
  if (lines.IsVisible(MOAIDebugLines::PROP_MODEL_BOUNDS) && GetModelBounds(model) == BOUNDS_OK) {
    lines.Bind(MOAIDebugLines::PROP_MODEL_BOUNDS);
    buffer.SetWorld(mLocalToWorldMtx);
    tuff::shapes::DrawBoxOutline(model);
  }
  if (const std::optional<Box> world = GetWorldBounds()) {
    if (lines.Bind(MOAIDebugLines::PROP_WORLD_BOUNDS)) tuff::shapes::DrawBoxOutline(*world);
    mPartition->DrawDebugCell(*world);
  }
  if (mDeck && (mMask & CAN_DRAW_DEBUG) != 0) {
    buffer.ResetPen();
    buffer.SetWorld(mLocalToWorldMtx);
    mDeck->DrawIndexDebug(mIndex, GetRemapper());
  }
}
