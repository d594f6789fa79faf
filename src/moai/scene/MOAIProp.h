#pragma once

#include "moai/decks/MOAIDeck.h"
#include "moai/gfx/MOAIRenderable.h"
#include "moai/transforms/MOAIColor.h"
#include "moai/transforms/MOAITransform.h"

class MOAIGrid;
class MOAIPartition;
class MOAIScissorRect;

namespace tuff {
struct GridContent;

// The objects by which a prop changes how its deck is drawn. Any may be null.
struct PropLook {
  MOAIGfxState* texture = nullptr;
  MOAIShader* shader = nullptr;
  MOAIDeckRemapper* remapper = nullptr;
  MOAITransformBase* uvTransform = nullptr;
  MOAIScissorRect* scissor = nullptr;
};
}  // namespace tuff

// A transform and a colour that draws one index of a deck, or a grid of them.
//
// A subclass overrides Draw, and says where it is by overriding GetContentBounds, or by calling
// UpdateBounds from its own OnDepNodeUpdate. A prop with empty bounds is never drawn, so a layer
// warns of a subclass that does neither and has no deck, unless its mask is 0.
class TUFF_API MOAIProp : public MOAITransform, public MOAIColor, public MOAIRenderable {
  DECL_LUA_FACTORY(MOAIProp)

 public:
  enum : AttrId {
    ATTR_INDEX = tuff::FirstAttrOf("MOAIProp"),
    ATTR_PARTITION,
    ATTR_SHADER,
    ATTR_BLEND_MODE,
    ATTR_LOCAL_VISIBLE,
    ATTR_VISIBLE,
    INHERIT_VISIBLE,
    INHERIT_FRAME,
    FRAME_TRAIT,
  };
  // A partition's base order lists props by these, in this order.
  enum BoundsStatus : uint8_t { BOUNDS_OK, BOUNDS_GLOBAL, BOUNDS_EMPTY };
  enum : uint8_t {
    CAN_DRAW = MOAIDeck::CAN_DRAW,
    CAN_DRAW_DEBUG = MOAIDeck::CAN_DRAW_DEBUG,
    CAN_GATHER_SURFACES = MOAIDeck::CAN_GATHER_SURFACES,
  };

  MOAIProp();
  ~MOAIProp() override;
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  void SerializeIn(USLuaState& state, USLuaDeserializer& serializer) override;
  void SerializeOut(USLuaState& state, USLuaSerializer& serializer) override;
  bool ApplyAttrOp(AttrId id, MOAIAttrOp& op) override;

  // Called for a visible prop. Begin with LoadGfxState.
  virtual void Draw();
  // Called while any debug line style is shown, for hidden props too.
  virtual void DrawDebug();
  // Called if the mask has CAN_GATHER_SURFACES. By default adds those of the deck's item or grid.
  virtual void GatherSurfaces(MOAISurfaceSampler2D& sampler);
  void Render() override;
  // Calls Draw, and cuts the result to the mask prop if there is one.
  void DrawWithMask();

  // The box from SetBounds, or else the content's. It may run a script deck's callback.
  BoundsStatus GetModelBounds(tuff::Box& bounds);
  // As of the last update; nothing unless the prop is in a partition, with finite bounds.
  std::optional<tuff::Box> GetWorldBounds() const;
  // The same, after any update that a move or an edit of the deck or grid calls for.
  std::optional<tuff::Box> AffirmWorldBounds();
  bool Inside(tuff::Vec3 worldPoint, float pad);
  std::optional<tuff::Box> GetBoundsOverride() const;
  void SetBounds(const std::optional<tuff::Box>& bounds);

  MOAIDeck* GetDeck() const { return mDeck; }
  void SetDeck(MOAIDeck* deck);
  uint32_t GetIndex() const { return mIndex; }
  void SetIndex(uint32_t index);
  MOAIGrid* GetGrid() const;
  void SetGrid(MOAIGrid* grid);
  MOAIDeckRemapper* GetRemapper() const;
  void SetRemapper(MOAIDeckRemapper* remapper);
  // The prop's own, which win over the deck's.
  MOAIGfxState* GetTexture() const;
  void SetTexture(MOAIGfxState* texture);
  MOAIShader* GetShader() const;
  void SetShader(MOAIShader* shader);
  MOAITransformBase* GetUVTransform() const;
  void SetUVTransform(MOAITransformBase* uv);
  MOAIScissorRect* GetScissorRect() const;
  void SetScissorRect(MOAIScissorRect* rect);
  tuff::PropLook GetLook() const;
  // The prop shows only where the mask prop would be drawn or, if inverted, where it would not.
  MOAIProp* GetMaskProp() const;
  bool IsMaskInverted() const;
  void SetMaskProp(MOAIProp* mask, bool isInverted);
  bool IsBillboard() const;
  void SetBillboard(bool billboard);
  tuff::RenderState GetRenderState() const { return mRenderState; }
  void SetRenderState(tuff::RenderState state);

  bool IsVisible() const { return mLocalVisible && mVisible; }
  void SetVisible(bool visible);
  // Inherits transform, colour and visibility, as far as `parent` has them.
  void SetParent(MOAINode* parent);

  MOAIPartition* GetPartition() const { return mPartition; }
  std::optional<int32_t> GetPriority() const {
    return mHasPriority ? std::optional(mPriority) : std::nullopt;
  }
  // Without a value, the prop takes the partition's next priority.
  void SetPriority(std::optional<int32_t> priority);
  // What the prop takes part in. Queries pass over a prop whose mask is 0.
  uint32_t GetMask() const { return mMask; }
  void SetMask(uint32_t mask);

  // The cells of an expanded grid are sorted among the props, and drawn one by one.
  void SetExpandForSort(bool expand);
  bool ExpandsForSort() const { return mExpandsForSort; }
  // Sets USDrawBuffer up for the prop's grid, if it has one to draw.
  std::optional<tuff::GridContent> BindGrid();

 protected:
  void OnDepNodeUpdate() override;
  void ScheduleIncidentalUpdate() override;
  virtual void DrawMasked();
  bool WasShown() const override { return mVisible; }
  void OnDrawnMtxChanged(const tuff::Affine3D& drawn) override;

  // The two halves of an update, for a subclass that adjusts mLocalToWorldMtx between them.
  void UpdateInheritedState();
  void UpdateWorldBounds();
  // Tells the partition where the prop is, in world space.
  void UpdateBounds(const tuff::Box& bounds, BoundsStatus status);
  void UpdateBounds(BoundsStatus status) { UpdateBounds({}, status); }
  // In model space. By default the grid's extent, or the box of the deck's item.
  virtual BoundsStatus GetContentBounds(tuff::Box& bounds);

  // Gives USDrawBuffer the prop's matrix, colour, UV transform, scissor and render state. A layer
  // that snaps puts `snappedPoint`, in model space, on a whole pixel.
  void LoadGfxState(tuff::Vec2 snappedPoint = tuff::Vec2(0)) const;
  // Gives it the deck's texture and shader, or the prop's own. False if there is nothing to draw.
  bool BindDeck() const;

 private:
  friend struct MOAIObjectState;
  friend class MOAIPartition;

  // The state that most props never use, allocated on demand.
  struct Extras;
  // Tells a prop that means to be empty from one whose author forgot its bounds.
  enum class BoundsReport : uint8_t { Missing, Asking, NoContent, Given };

  void UpdateProp();
  void UpdateInGeneral();
  void UpdateColorAndVisibility();
  uint64_t FindShapeStamp() const;
  void FollowShapeEdit();
  Extras& AffirmExtras();
  template <class T>
  T* GetExtra(USLuaMember<T> Extras::*member) const;
  template <class T>
  void SetExtra(USLuaMember<T> Extras::*member, T* object);
  tuff::Vec2 FindQuadCorner() const;
  void OnAppearanceChanged();
  void RefreshSprite() const;
  void ShadeSprite() const;

  MOAIPartition* mPartition = nullptr;
  const bool* mParentVisible = nullptr;
  uint32_t mPosition = 0;  // In the partition's list for mBoundsStatus.
  uint32_t mIndex = 1;
  int32_t mPriority = 0;
  tuff::RenderState mRenderState;
  uint32_t mMask = UINT32_MAX;
  Slot mSlotInPartition = kNoSlot;
  Slot mSlotOfDeck = kNoSlot;
  BoundsStatus mBoundsStatus = BOUNDS_EMPTY;
  BoundsReport mBoundsReport = BoundsReport::Missing;
  bool mVisible = true;  // Includes inherited visibility, as of the last update.
  bool mLocalVisible : 1 = true;
  bool mLinkedVisible : 1 = true;  // From a link to a plain number.
  bool mHasPriority : 1 = false;
  bool mIsSprite : 1 = false;
  bool mHasDecksBounds : 1 = true;  // No remapper or SetBounds changes them.
  bool mExpandsForSort : 1 = false;
  bool mHasMaskProp : 1 = false;
  std::unique_ptr<Extras> mExtras;
  USWeak<MOAIDeck> mDeck;
};

// Takes and returns x, y and one angle.
class TUFF_API MOAIProp2D : public MOAIProp {
  DECL_LUA_FACTORY(MOAIProp2D)

 public:
  MOAIProp2D();
  void RegisterLuaFuncs(USLuaState& state) override;

 protected:
  // The prop's rectangle in model space. By default the bounds of the deck's item, or the grid's.
  virtual BoundsStatus GetLocalFrame(tuff::Rect& frame);

  BoundsStatus GetContentBounds(tuff::Box& bounds) override;
};
