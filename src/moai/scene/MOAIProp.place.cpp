// Where a prop is: its update, its bounds, and its Sprite record in the partition.
#include "moai/scene/MOAIProp.h"

#include "moai/core/Hooks.h"
#include "moai/core/WidestVectors.h"
#include "moai/decks/MOAISurfaceSampler2D.h"
#include "moai/scene/MOAIPartition.h"
#include "moai/scene/PropExtras.h"

using tuff::Affine3D;
using tuff::Box;
using tuff::Vec3;

namespace {

// Affine3D::TransformBox for a rectangle at z = 0.
inline tuff::BoxCorners BoundsOfRect(const tuff::AffineColumns& world, const tuff::Rect& rect) {
  const tuff::Float4 left = world.x * rect.xMin;
  const tuff::Float4 right = world.x * rect.xMax;
  const tuff::Float4 bottom = world.y * rect.yMin;
  const tuff::Float4 top = world.y * rect.yMax;
  return {world.origin + tuff::Min(left, right) + tuff::Min(bottom, top),
          world.origin + tuff::Max(left, right) + tuff::Max(bottom, top)};
}

}  // namespace

// The fast path, for a plain sprite that is already in its partition's arrays. The setters keep the
// Sprite record current, except for the pose, colour and visibility computed here.
TUFF_WIDEST_VECTORS void MOAIProp::UpdateProp() {
  const bool isPlaced =
      mIsSprite && mBoundsStatus == BOUNDS_OK && mPartition && mDeck && mHasDecksBounds;
  const tuff::Rect* rect = isPlaced ? mDeck->FindPlainBounds(mIndex) : nullptr;
  if (!rect || !IsPlain()) [[unlikely]]
    return UpdateInGeneral();
  MOAIPartition& partition = *mPartition;
  const uint32_t position = mPosition;
  const tuff::AffineColumns world = UpdatePlainMatrix();
  const bool mayBeShaded = MayBeShaded();
  UpdateColorAndVisibility();
  tuff::Sprite& sprite = partition.mSprites[position];
  sprite.index = mVisible ? mIndex : tuff::kTileHide;
  sprite.SetPose(world, GetFinalColor());
  if (mayBeShaded) [[unlikely]]
    ShadeSprite();
  const tuff::BoxCorners bounds = BoundsOfRect(world, *rect);
  if (!partition.HasExtent(bounds)) [[unlikely]]
    return partition.Relist(*this, BOUNDS_EMPTY);
  partition.Move(position, bounds);
}

void MOAIProp::OnDepNodeUpdate() { UpdateProp(); }

[[gnu::noinline]] void MOAIProp::UpdateInGeneral() {
  UpdateInheritedState();
  UpdateWorldBounds();
}

void MOAIProp::UpdateInheritedState() {
  MOAITransform::OnDepNodeUpdate();
  UpdateColorAndVisibility();
}

inline void MOAIProp::UpdateColorAndVisibility() {
  MOAIColor::OnDepNodeUpdate();
  const bool visible = mLocalVisible && mLinkedVisible && (!mParentVisible || *mParentVisible);
  if (visible != mVisible) [[unlikely]]
    mVisible = visible;
}

void MOAIProp::UpdateWorldBounds() {
  if (!mPartition) return;
  Box model;
  mBoundsReport = BoundsReport::Asking;
  const BoundsStatus status = GetModelBounds(model);
  if (status == BOUNDS_EMPTY && mBoundsReport == BoundsReport::NoContent) {
    UpdateBounds(BOUNDS_EMPTY);
    mBoundsReport = BoundsReport::Missing;
    return;
  }
  UpdateBounds(mLocalToWorldMtx.TransformBox(model), status);
}

void MOAIProp::UpdateBounds(const Box& bounds, BoundsStatus status) {
  if (!mPartition) return;
  mBoundsReport = BoundsReport::Given;
  mPartition->Place(*this, tuff::BoxCorners::Load(bounds), status);
  RefreshSprite();
}

void MOAIProp::RefreshSprite() const {
  if (!mPartition || mBoundsStatus != BOUNDS_OK) return;
  tuff::Sprite& sprite = mPartition->mSprites[mPosition];
  sprite.SetPose(tuff::AffineColumns::Load(mLocalToWorldMtx), GetFinalColor());
  sprite.deck = mIsSprite ? mDeck.Get() : nullptr;
  sprite.index = IsVisible() ? mIndex : tuff::kTileHide;
  sprite.priority = mPriority;
  ShadeSprite();
}

// Sets the parts of the Sprite record that the shading may change. The record has no room for an
// overlay, so the layer is made to ask the prop for that.
void MOAIProp::ShadeSprite() const {
  tuff::Sprite& sprite = mPartition->mSprites[mPosition];
  const tuff::Shading shading = GetShading();
  sprite.renderState = mRenderState;
  sprite.look = mExtras ? mExtras->look : tuff::Sprite::kPlain;
  if (shading.overlay != 0) sprite.look = tuff::Sprite::kUnlikeAny;
  if (shading.opacity == 1) return;
  sprite.color = tuff::PackColor(GetFinalColor() * tuff::FadeFor(mRenderState, shading.opacity));
  sprite.renderState = mRenderState.Faded();
}

void MOAIProp::OnDrawnMtxChanged(const Affine3D& drawn) {
  if (!mPartition || mBoundsStatus != BOUNDS_OK) return;
  tuff::Sprite& sprite = mPartition->mSprites[mPosition];
  sprite.xAxis = drawn.x;
  sprite.yAxis = drawn.y;
  sprite.origin = drawn.origin;
  const Vec3 offset = drawn.origin - mLocalToWorldMtx.origin;
  if (offset != Vec3(0)) mPartition->NoteLag({mPosition, offset});
}

void MOAIProp::OnAppearanceChanged() {
  mIsSprite =
      (mMask & CAN_DRAW) != 0 && !GetGrid() && !IsBillboard() && !mHasMaskProp && HasFastPaths();
  mHasDecksBounds = !mExtras || !(mExtras->bounds || mExtras->remapper);
  if (mExtras) mExtras->look = mExtras->NumberLook();
  RefreshSprite();
}

void MOAIProp::ScheduleIncidentalUpdate() {
  if (mPartition) ScheduleUpdate();
}

MOAIProp::BoundsStatus MOAIProp::GetModelBounds(Box& bounds) {
  if (!mExtras || !mExtras->bounds) {
    BoundsStatus status = BOUNDS_EMPTY;
    tuff::RunHook(*this, "GetContentBounds", [&] { status = GetContentBounds(bounds); });
    return status;
  }
  bounds = *mExtras->bounds;
  return BOUNDS_OK;
}

MOAIProp::BoundsStatus MOAIProp::GetContentBounds(Box& bounds) {
  if (MOAIGrid* grid = GetGrid()) {
    grid->GetLayoutStamp().NoteMeasured();
    if (grid->GetLayout().Repeats()) return BOUNDS_GLOBAL;
    bounds = Box::Of(grid->GetLayout().GetExtent());
    std::swap(bounds.min.y, bounds.max.y);  // As Moai reports it.
    return BOUNDS_OK;
  }
  if (!mDeck) {
    if (mBoundsReport == BoundsReport::Asking) mBoundsReport = BoundsReport::NoContent;
    return BOUNDS_EMPTY;
  }
  bounds = mDeck->GetIndexBounds(mIndex, GetRemapper());
  return BOUNDS_OK;
}

std::optional<Box> MOAIProp::GetWorldBounds() const {
  if (!mPartition || mBoundsStatus != BOUNDS_OK) return std::nullopt;
  return mPartition->mBounds[mPosition];
}

std::optional<Box> MOAIProp::AffirmWorldBounds() {
  if (mPartition && FindShapeStamp() > mPartition->mFollowedShapeStamp) ScheduleUpdate();
  ForceUpdate();
  return GetWorldBounds();
}

uint64_t MOAIProp::FindShapeStamp() const {
  if (MOAIGrid* grid = GetGrid()) return grid->GetLayoutStamp().Get();
  return mDeck ? mDeck->GetShapeStamp() : 0;
}

// A subclass may compute its bounds in its own update, so it gets a full one.
void MOAIProp::FollowShapeEdit() {
  if (HasFastPaths()) {
    UpdateWorldBounds();
  } else {
    ScheduleUpdate();
  }
}

bool MOAIProp::Inside(Vec3 worldPoint, float pad) {
  Box bounds;
  const BoundsStatus status = GetModelBounds(bounds);
  if (status != BOUNDS_OK) return status == BOUNDS_GLOBAL;
  bounds = bounds.Sorted();
  // A negative pad turns a flat box inside out, and must not make it empty.
  return Box{bounds.min - pad, bounds.max + pad}.Sorted().Touches(
      Box::Around(GetWorldToLocalMtx().TransformPoint(worldPoint)));
}

void MOAIProp::GatherSurfaces(MOAISurfaceSampler2D& sampler) {
  if (!mDeck) return;
  if (MOAIGrid* grid = GetGrid()) {
    tuff::GridPainter::GatherSurfaces({*grid, *mDeck, GetRemapper()},
                                      GetWorldToLocalMtx().TransformRect(sampler.GetArea()),
                                      sampler);
  } else {
    mDeck->GatherIndexSurfaces(mIndex, GetRemapper(), sampler);
  }
}

MOAIProp::BoundsStatus MOAIProp2D::GetLocalFrame(tuff::Rect& frame) {
  Box bounds;
  const BoundsStatus status = MOAIProp::GetContentBounds(bounds);
  frame = bounds.GetRect();
  return status;
}

MOAIProp::BoundsStatus MOAIProp2D::GetContentBounds(Box& bounds) {
  // A mesh or a bounds deck may give the plain class a depth, which a frame has no room for.
  if (HasFastPaths()) return MOAIProp::GetContentBounds(bounds);
  tuff::Rect frame;
  BoundsStatus status = BOUNDS_EMPTY;
  tuff::RunHook(*this, "GetLocalFrame", [&] { status = GetLocalFrame(frame); });
  bounds = Box::Of(frame);
  return status;
}
