#include "moai/scene/MOAIProp.h"

#include "moai/scene/MOAIPartition.h"
#include "moai/scene/PropExtras.h"

using tuff::Box;

MOAIProp::MOAIProp() {
  RTTI_BEGIN
  RTTI_EXTEND(MOAITransform)
  RTTI_EXTEND(MOAIColor)
  RTTI_EXTEND(MOAIRenderable)
  RTTI_END
  EnableFastPaths();
}

MOAIProp::~MOAIProp() {
  if (mPartition) mPartition->EraseProp(*this);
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
        mPartition->EraseProp(*this);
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
