#include "moai/scene/MOAIProp.h"

#include "moai/core/WidestVectors.h"
#include "moai/decks/GridPainter.h"
#include "moai/decks/MOAISurfaceSampler2D.h"
#include "moai/gfx/MOAIDebugLines.h"
#include "moai/gfx/MOAIShader.h"
#include "moai/gfx/Shapes.h"
#include "moai/gfx/USDrawBuffer.h"
#include "moai/scene/MOAIPartition.h"
#include "moai/scene/MOAIScissorRect.h"
#include "moai/scene/Masking.h"

using tuff::Affine3D;
using tuff::Box;
using tuff::Vec3;

struct MOAIProp::Extras {
  std::optional<Box> bounds;
  USLuaMember<MOAIGfxState> texture;
  USLuaMember<MOAIShader> shader;
  USLuaMember<MOAIDeckRemapper> remapper;
  USLuaMember<MOAITransformBase> uvTransform;
  USLuaMember<MOAIScissorRect> scissor;
  USLuaMember<MOAIGrid> grid;
  std::unique_ptr<tuff::GridPainter> gridPainter;
  USLuaMember<MOAIProp> mask;
  bool isMaskInverted = false;
  bool billboard = false;
  int32_t look = tuff::Sprite::kPlain;

  // A look of one object has that object's number, which no other has while the prop holds it.
  int32_t NumberLook() const {
    const std::array<const USLuaObject*, 5> parts{texture.Get(), shader.Get(), remapper.Get(),
                                                  uvTransform.Get(), scissor.Get()};
    int32_t number = tuff::Sprite::kPlain;
    for (const USLuaObject* part : parts) {
      if (!part) continue;
      const int32_t key = USLuaObjectTable::GetHandleKey(*part);
      if (number != tuff::Sprite::kPlain || key == 0) return tuff::Sprite::kUnlikeAny;
      number = key;
    }
    return number;
  }
};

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

// Takes on the camera's rotation and scale, about the pivot.
Affine3D FaceCamera(const Affine3D& world, Vec3 pivot, const Affine3D& view) {
  Affine3D facing = view.Inverse().value_or(Affine3D()) * world;
  facing.origin = world.TransformPoint(pivot) - facing.TransformVector(pivot);
  return facing;
}

}  // namespace

MOAIProp::MOAIProp() {
  RTTI_BEGIN
  RTTI_EXTEND(MOAITransform)
  RTTI_EXTEND(MOAIColor)
  RTTI_EXTEND(MOAIRenderable)
  RTTI_END
  EnableFastPaths();
}

MOAIProp::~MOAIProp() {
  if (mPartition) mPartition->RemoveProp(*this);
}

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
  if (!mExtras || !mExtras->bounds) return GetContentBounds(bounds);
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

void MOAIProp::Render() {
  if (IsVisible()) DrawWithMask();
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

bool MOAIProp::ApplyAttrOp(AttrId id, MOAIAttrOp& op) {
  switch (id) {
    case ATTR_INDEX:
      mIndex = USLuaNumberTo<uint32_t>(op.Apply(mIndex));
      break;
    case ATTR_LOCAL_VISIBLE:
      mLocalVisible = op.Apply(mLocalVisible ? 1 : 0) != 0;
      break;
    case ATTR_BLEND_MODE: {
      tuff::RenderState blending = mRenderState;
      op.ProvideTrait(mRenderState);
      op.CopyTrait(blending);
      mRenderState.CopyBlending(blending);
      break;
    }
    case ATTR_SHADER:
      if (MOAIShader* shader = op.ApplyObject(GetShader()); shader != GetShader())
        SetShader(shader);
      return true;
    case ATTR_PARTITION:
      if (MOAIPartition* partition = op.ApplyObject(mPartition)) {
        partition->InsertProp(*this);
      } else if (mPartition) {
        mPartition->RemoveProp(*this);
      }
      return true;
    case ATTR_VISIBLE:
      return op.ApplyReadOnly(IsVisible() ? 1 : 0) && op.ProvideTrait(mVisible);
    case INHERIT_VISIBLE:
      if (op.GetType() == MOAIAttrOp::BIND) mLinkedVisible = true;
      if (op.Writes()) mLinkedVisible = op.GetValue().number != 0;
      return op.ReceiveTrait(mParentVisible);
    case FRAME_TRAIT:
      return true;
    default:
      return MOAITransform::ApplyAttrOp(id, op) || MOAIColor::ApplyAttrOp(id, op);
  }
  if (op.GetType() != MOAIAttrOp::GET) RefreshSprite();
  return true;
}

MOAIProp::Extras& MOAIProp::AffirmExtras() {
  if (!mExtras) mExtras = std::make_unique<Extras>();
  return *mExtras;
}

template <class T>
T* MOAIProp::GetExtra(USLuaMember<T> Extras::*member) const {
  return mExtras ? (*mExtras.*member).Get() : nullptr;
}

template <class T>
void MOAIProp::SetExtra(USLuaMember<T> Extras::*member, T* object) {
  (AffirmExtras().*member).Set(*this, object);
  OnAppearanceChanged();
}

MOAIGrid* MOAIProp::GetGrid() const { return GetExtra(&Extras::grid); }
MOAIDeckRemapper* MOAIProp::GetRemapper() const { return GetExtra(&Extras::remapper); }
MOAIGfxState* MOAIProp::GetTexture() const { return GetExtra(&Extras::texture); }
MOAIShader* MOAIProp::GetShader() const { return GetExtra(&Extras::shader); }
MOAITransformBase* MOAIProp::GetUVTransform() const { return GetExtra(&Extras::uvTransform); }
MOAIScissorRect* MOAIProp::GetScissorRect() const { return GetExtra(&Extras::scissor); }

tuff::PropLook MOAIProp::GetLook() const {
  return {GetTexture(), GetShader(), GetRemapper(), GetUVTransform(), GetScissorRect()};
}

void MOAIProp::SetBounds(const std::optional<Box>& bounds) {
  AffirmExtras().bounds = bounds;
  OnAppearanceChanged();
  ScheduleUpdate();
}

void MOAIProp::SetDeck(MOAIDeck* deck) {
  if (deck != mDeck) DropSlot(std::exchange(mSlotOfDeck, deck ? HoldObject(*deck) : kNoSlot));
  mDeck = deck;
  SetMask(deck ? deck->GetContentMask() : 0);
  ScheduleIncidentalUpdate();
}

void MOAIProp::SetMask(uint32_t mask) {
  mMask = mask;
  OnAppearanceChanged();
}

void MOAIProp::SetIndex(uint32_t index) {
  mIndex = index;
  RefreshSprite();
  ScheduleUpdate();
}

void MOAIProp::SetGrid(MOAIGrid* grid) {
  if (!grid) return;
  SetExtra(&Extras::grid, grid);
  ScheduleIncidentalUpdate();
}

void MOAIProp::SetRemapper(MOAIDeckRemapper* remapper) {
  SetExtra(&Extras::remapper, remapper);
  ScheduleIncidentalUpdate();
}

void MOAIProp::SetTexture(MOAIGfxState* texture) { SetExtra(&Extras::texture, texture); }
void MOAIProp::SetShader(MOAIShader* shader) { SetExtra(&Extras::shader, shader); }
void MOAIProp::SetUVTransform(MOAITransformBase* uv) { SetExtra(&Extras::uvTransform, uv); }
void MOAIProp::SetScissorRect(MOAIScissorRect* rect) { SetExtra(&Extras::scissor, rect); }

MOAIProp* MOAIProp::GetMaskProp() const { return GetExtra(&Extras::mask); }

bool MOAIProp::IsMaskInverted() const { return mExtras && mExtras->isMaskInverted; }

void MOAIProp::SetMaskProp(MOAIProp* mask, bool isInverted) {
  AffirmExtras().isMaskInverted = isInverted;
  mHasMaskProp = mask != nullptr;
  SetExtra(&Extras::mask, mask);
}

void MOAIProp::SetBillboard(bool billboard) {
  AffirmExtras().billboard = billboard;
  OnAppearanceChanged();
}

void MOAIProp::SetRenderState(tuff::RenderState state) {
  mRenderState = state;
  RefreshSprite();
}

void MOAIProp::SetVisible(bool visible) {
  if (visible && !mLocalVisible) BreakMotion();
  mLocalVisible = visible;
  RefreshSprite();
  ScheduleUpdate();
}

void MOAIProp::SetParent(MOAINode* parent) {
  InheritFrom(parent, {{INHERIT_TRANSFORM, TRANSFORM_TRAIT},
                       {INHERIT_COLOR, COLOR_TRAIT},
                       {INHERIT_VISIBLE, ATTR_VISIBLE}});
  ScheduleIncidentalUpdate();
}

void MOAIProp::SetPriority(std::optional<int32_t> priority) {
  if (!priority && mPartition) priority = mPartition->TakePriority();
  mHasPriority = priority.has_value();
  mPriority = priority.value_or(0);
  if (mPartition) mPartition->NotePriority(*this);
  RefreshSprite();
}

void MOAIProp::SetExpandForSort(bool expand) {
  if (mPartition)
    mPartition->mExpandingProps += static_cast<int>(expand) - static_cast<int>(mExpandsForSort);
  mExpandsForSort = expand;
}

bool MOAIProp::IsBillboard() const { return mExtras && mExtras->billboard; }

std::optional<Box> MOAIProp::GetBoundsOverride() const {
  return mExtras ? mExtras->bounds : std::nullopt;
}

void MOAIProp::SerializeIn(USLuaState& state, USLuaDeserializer& serializer) {
  const auto member = [&](const char* key) {
    return serializer.MemberIDToObject(state.GetField<uint32_t>(-1, key, 0));
  };
  if (auto* deck = USCast<MOAIDeck>(member("mDeck"))) SetDeck(deck);
  SetGrid(USCast<MOAIGrid>(member("mGrid")));
}

void MOAIProp::SerializeOut(USLuaState& state, USLuaSerializer& serializer) {
  if (mDeck) state.SetField(-1, "mDeck", serializer.AffirmMemberID(mDeck));
  if (GetGrid()) state.SetField(-1, "mGrid", serializer.AffirmMemberID(GetGrid()));
}

MOAIProp2D::MOAIProp2D() {
  RTTI_SINGLE(MOAIProp)
  EnableFastPaths();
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
  const BoundsStatus status = GetLocalFrame(frame);
  bounds = Box::Of(frame);
  return status;
}
