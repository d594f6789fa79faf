#pragma once

#include <span>

#include "moai/core/ShapeStamp.h"
#include "moai/decks/DeckQuad.h"
#include "moai/decks/MOAIDeckRemapper.h"
#include "moai/gfx/DrawingState.h"
#include "moai/gfx/MOAIGfxState.h"

class MOAIBoundsDeck;
class MOAISurfaceSampler2D;

// Maps an index to something drawable and to its box. A subclass overrides the virtual methods,
// which see plain item numbers; remapping, flags and overrides are applied around them.
//
// Any of the methods that draw or measure may run a script's callback, except for those that use
// only the quad table.
class TUFF_API MOAIDeck : public virtual USLuaObject {
 public:
  // What the deck's props take part in.
  enum ContentMask : uint8_t { CAN_DRAW = 1, CAN_DRAW_DEBUG = 2, CAN_GATHER_SURFACES = 4 };

  MOAIDeck();
  void RegisterLuaFuncs(USLuaState& state) override;

  // Gives the USDrawBuffer the deck's texture and shader. False if there is nothing to draw.
  virtual bool Bind();
  // Draws an item, never 0, with each vertex v at offset + scale * v under the world matrix.
  virtual void Draw(uint32_t /*item*/, tuff::Vec3 /*offset*/, tuff::Vec2 /*scale*/) {}
  virtual void DrawDebug(uint32_t /*item*/, tuff::Vec3 /*offset*/, tuff::Vec2 /*scale*/) {}
  // Adds an item's line segments, placed as Draw places its vertices.
  virtual void GatherSurfaces(uint32_t /*item*/, tuff::Vec2 /*offset*/, tuff::Vec2 /*scale*/,
                              MOAISurfaceSampler2D& /*sampler*/) {}
  // The item may be 0.
  virtual tuff::Box GetBounds(uint32_t /*item*/) { return {}; }
  // How far any item extends from the origin, which tells grids how far past the view to draw.
  virtual tuff::Vec2 ComputeReach();

  // For props. The texture, shader and remapper are the prop's own, and may be null.
  bool BindWithOverrides(MOAIGfxState* texture, MOAIShader* shader);
  void DrawIndex(uint32_t index, const MOAIDeckRemapper* remapper,
                 tuff::Vec3 offset = tuff::Vec3(0), tuff::Vec2 scale = tuff::Vec2(1));
  void DrawIndexDebug(uint32_t index, const MOAIDeckRemapper* remapper);
  void GatherIndexSurfaces(uint32_t index, const MOAIDeckRemapper* remapper,
                           MOAISurfaceSampler2D& sampler, tuff::Vec2 offset = tuff::Vec2(0),
                           tuff::Vec2 scale = tuff::Vec2(1));
  tuff::Box GetIndexBounds(uint32_t index, const MOAIDeckRemapper* remapper) {
    if (remapper) index = remapper->Remap(index);
    const tuff::DeckQuad* item = mBoundsDeck ? nullptr : FindQuad(index);
    const tuff::Box box = item ? tuff::Box::Of(item->bounds) : GetItemBounds(tuff::ItemOf(index));
    return (index & tuff::kTileXYFlip) != 0 ? tuff::FlipBox(box, index) : box;
  }
  tuff::Vec2 GetReach();

  // The fast path: the quad of a remapped index, whose flags are left to the caller (IsDrawn,
  // FlipScale). Null for item 0 and if the deck has no quad table; valid until the version changes.
  // Such a deck draws just that quad, with GetTexture() and GetShader() or ShaderPreset::Deck2D.
  const tuff::DeckQuad* FindQuad(uint32_t index) {
    const uint32_t slot = tuff::ItemOf(index) - 1;
    if (slot < mQuadCount) [[likely]] {
      return mQuads + slot;
    }
    return mQuadCount != 0 || mQuadsAreStale ? FindWrappedQuad(tuff::ItemOf(index)) : nullptr;
  }
  // Empty after an edit, until FindQuad is called. An index with flags is past its end.
  std::span<const tuff::DeckQuad> GetBuiltQuads() const { return {mQuads, mQuadCount}; }
  // Returns the item's rectangle if the quad table has it, and no flag or bounds deck changes it.
  const tuff::Rect* FindPlainBounds(uint32_t index) const {
    return index - 1 < mQuadCount && !mBoundsDeck ? &mQuads[index - 1].bounds : nullptr;
  }
  bool HasQuadTable() { return FindQuad(1) != nullptr; }

  MOAIGfxState* GetTexture() const { return mTexture; }
  // The texture for a prop that has this one, or null, as its own.
  MOAIGfxState* ChooseTexture(MOAIGfxState* own) const {
    return own && !(mTexture && PrefersOwnTexture()) ? own : mTexture.Get();
  }
  MOAIShader* GetShader() const { return mShader; }
  uint32_t GetContentMask() const { return mContentMask; }
  // The version changes with every edit.
  uint64_t GetVersion() const { return mVersion; }
  // Identifies the last edit that may have changed an item's box.
  virtual uint64_t GetShapeStamp() const;

  void SetTexture(MOAIGfxState* texture);
  void SetShader(MOAIShader* shader);
  void SetBoundsDeck(MOAIBoundsDeck* boundsDeck);

 protected:
  // The quad of each item, if that is all that the deck draws. It is asked for again after an edit.
  virtual std::span<const tuff::DeckQuad> BuildQuadTable() { return {}; }
  virtual bool PrefersOwnTexture() const { return false; }

  void MarkEdited() {
    MarkUVsEdited();
    mShapeStamp.NoteEdit();
  }
  // For an edit that leaves every box as it is.
  void MarkUVsEdited() {
    ++mVersion;
    mQuadCount = 0;
    mQuadsAreStale = true;
  }
  // A binding that refills one of a deck's vectors with so many default items.
  template <class Deck, auto kItems>
  static void ReserveItems(Deck& deck, size_t count) {
    USReserve(deck.*kItems, count);
    deck.MarkEdited();
  }
  void SetContentMask(uint32_t mask) { mContentMask = mask; }
  void SetDefaultShader(tuff::ShaderPreset preset) { mDefaultShader = preset; }

  // Wraps a number that counts from 1 to an index below `count`, which must not be 0.
  static size_t WrapSlot(int64_t number, size_t count) {
    const int64_t slot = (number - 1) % static_cast<int64_t>(count);
    return static_cast<size_t>(slot < 0 ? slot + static_cast<int64_t>(count) : slot);
  }
  // Widens `reach` to take in a rectangle, sorted or not.
  static tuff::Vec2 Extend(tuff::Vec2 reach, const tuff::Rect& rect) {
    return {std::max({reach.x, std::abs(rect.xMin), std::abs(rect.xMax)}),
            std::max({reach.y, std::abs(rect.yMin), std::abs(rect.yMax)})};
  }

 private:
  friend struct MOAIObjectState;

  const tuff::DeckQuad* FindWrappedQuad(uint32_t item);
  tuff::Box GetItemBounds(uint32_t item);

  // The members that drawing a sprite reads come first, to share a cache line.
  const tuff::DeckQuad* mQuads = nullptr;
  uint32_t mQuadCount = 0;
  bool mQuadsAreStale = true;
  tuff::ShaderPreset mDefaultShader = tuff::ShaderPreset::Deck2D;
  USLuaMember<MOAIGfxState> mTexture;
  USLuaMember<MOAIShader> mShader;
  USLuaMember<MOAIBoundsDeck> mBoundsDeck;

  uint32_t mContentMask = CAN_DRAW;
  uint64_t mVersion = 1;
  uint64_t mReachVersion = 0;
  tuff::Vec2 mReach{0};
  tuff::ShapeStamp mShapeStamp;
};
