#include "moai/decks/MOAIGfxQuadListDeck2D.h"

#include "moai/decks/QuadBindings.h"
#include "moai/gfx/DrawBudget.h"
#include "moai/gfx/USDrawBuffer.h"

namespace {

// A list may wrap round its pairs any number of times, so memory does not limit it.
constexpr size_t kMaxListLength = 1 << 20;

}  // namespace

MOAIGfxQuadListDeck2D::MOAIGfxQuadListDeck2D() { RTTI_SINGLE(MOAIDeck) }

MOAIGfxQuadListDeck2D::List MOAIGfxQuadListDeck2D::GetList(uint32_t item) const {
  return mLists.empty() || mPairs.empty() ? List{} : mLists[WrapSlot(item, mLists.size())];
}

void MOAIGfxQuadListDeck2D::Draw(uint32_t item, tuff::Vec3 offset, tuff::Vec2 scale) {
  USDrawBuffer& buffer = USDrawBuffer::Get();
  const List list = GetList(item);
  if (!tuff::DrawBudget::Spend(list.count)) return;
  for (size_t i = 0; i < list.count; ++i) {
    // Quads may have been reserved again since the pair was set.
    const Pair& pair = GetPair(list, i);
    if (pair.quad >= mQuads.size() || pair.uvQuad >= mUVQuads.size()) continue;
    buffer.DrawQuad({mQuads[pair.quad], mUVQuads[pair.uvQuad]}, offset, scale);
  }
}

tuff::Box MOAIGfxQuadListDeck2D::GetBounds(uint32_t item) {
  const List list = GetList(item);
  std::optional<tuff::Rect> bounds;
  for (size_t i = 0; i < std::min<size_t>(list.count, mPairs.size()); ++i) {
    const Pair& pair = GetPair(list, i);
    if (pair.quad >= mQuads.size()) continue;
    tuff::Rect rect = tuff::BoundsOf(mQuads[pair.quad]);
    if (bounds) rect.Grow(*bounds);
    bounds = rect;
  }
  return tuff::Box::Of(bounds.value_or(tuff::Rect{}));
}

tuff::Vec2 MOAIGfxQuadListDeck2D::ComputeReach() {
  tuff::Vec2 reach(0);
  for (const Corners& corners : mQuads) reach = Extend(reach, tuff::BoundsOf(corners));
  return reach;
}

void MOAIGfxQuadListDeck2D::SetList(int slot, int firstPair, size_t count) {
  if (count > kMaxListLength)
    USRefuse<"deck.listPairs", "a list has at most {} pairs, not {}">(kMaxListLength, count);
  if (mLists.empty() || mPairs.empty()) return;
  mLists[WrapSlot(slot, mLists.size())] = {
      static_cast<uint32_t>(WrapSlot(firstPair, mPairs.size())), static_cast<uint32_t>(count)};
  MarkEdited();
}

void MOAIGfxQuadListDeck2D::SetPair(int slot, int uvQuad, int quad) {
  Pair& pair = USSlot(mPairs, slot);
  USSlot(mUVQuads, uvQuad);
  USSlot(mQuads, quad);
  pair = {static_cast<uint32_t>(uvQuad - 1), static_cast<uint32_t>(quad - 1)};
  MarkEdited();
}

void MOAIGfxQuadListDeck2D::SetPositions(int slot, const Corners& corners) {
  USSlot(mQuads, slot) = corners;
  MarkEdited();
}

void MOAIGfxQuadListDeck2D::SetUVs(int slot, const Corners& corners) {
  USSlot(mUVQuads, slot) = corners;
  MarkEdited();
}

void MOAIGfxQuadListDeck2D::TransformPositions(const tuff::Affine3D& matrix) {
  for (Corners& corners : mQuads) corners = tuff::TransformCorners(matrix, corners);
  MarkEdited();
}

void MOAIGfxQuadListDeck2D::TransformUVs(const tuff::Affine3D& matrix) {
  for (Corners& corners : mUVQuads) corners = tuff::TransformCorners(matrix, corners);
  MarkEdited();
}

void MOAIGfxQuadListDeck2D::RegisterLuaFuncs(USLuaState& state) {
  using Self = MOAIGfxQuadListDeck2D;
  MOAIDeck::RegisterLuaFuncs(state);
  state.Method<&ReserveItems<Self, &Self::mQuads>>(
      "reserveQuads", "Makes that many position quads.", "nQuads", kUSLuaLeaf);
  state.Method<&ReserveItems<Self, &Self::mUVQuads>>("reserveUVQuads", "Makes that many UV quads.",
                                                     "nUVQuads", kUSLuaLeaf);
  state.Method<&ReserveItems<Self, &Self::mPairs>>("reservePairs", "Makes that many pairs.",
                                                   "nPairs", kUSLuaLeaf);
  state.Method<&ReserveItems<Self, &Self::mLists>>("reserveLists", "Makes that many empty lists.",
                                                   "nLists", kUSLuaLeaf);
  state.Method<&Self::SetPair>("setPair", "Joins a UV quad and a position quad.", "index",
                               "uvQuadID", "quadID", kUSLuaLeaf);
  state.Method<&Self::SetList>("setList", "Makes an item of consecutive pairs, later ones on top.",
                               "index", "basePairID", "totalPairs", kUSLuaLeaf);
  tuff::QuadBindings<Self, int>::Register(state, "index");
}
