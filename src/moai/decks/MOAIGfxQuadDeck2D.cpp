#include "moai/decks/MOAIGfxQuadDeck2D.h"

#include "moai/decks/QuadBindings.h"
#include "moai/gfx/USDrawBuffer.h"

using tuff::DeckQuad;

MOAIGfxQuadDeck2D::MOAIGfxQuadDeck2D() {
  RTTI_SINGLE(MOAIDeck)
  EnableFastPaths();
}

void MOAIGfxQuadDeck2D::Draw(uint32_t item, tuff::Vec3 offset, tuff::Vec2 scale) {
  if (mItems.empty()) return;
  USDrawBuffer::Get().DrawQuad(mItems[WrapSlot(item, mItems.size())].quad, offset, scale);
}

tuff::Box MOAIGfxQuadDeck2D::GetBounds(uint32_t item) {
  return mItems.empty() ? tuff::Box{} : tuff::Box::Of(mItems[WrapSlot(item, mItems.size())].bounds);
}

tuff::Vec2 MOAIGfxQuadDeck2D::ComputeReach() {
  tuff::Vec2 reach(0);
  for (const DeckQuad& item : mItems) reach = Extend(reach, item.bounds);
  return reach;
}

std::span<const DeckQuad> MOAIGfxQuadDeck2D::BuildQuadTable() {
  // A table would bypass a subclass's overrides.
  if (!HasFastPaths()) return {};
  return mItems;
}

void MOAIGfxQuadDeck2D::Reserve(size_t count) {
  USReserve(mItems, count);
  MarkEdited();
}

void MOAIGfxQuadDeck2D::SetPositions(int slot, const tuff::TexturedQuad::Corners& corners) {
  USSlot(mItems, slot).SetPositions(corners);
  MarkEdited();
}

void MOAIGfxQuadDeck2D::SetUVs(int slot, const tuff::TexturedQuad::Corners& corners) {
  USSlot(mItems, slot).quad.uvs = corners;
  MarkUVsEdited();
}

void MOAIGfxQuadDeck2D::TransformPositions(const tuff::Affine3D& matrix) {
  for (DeckQuad& item : mItems) {
    item.SetPositions(tuff::TransformCorners(matrix, item.quad.positions));
  }
  MarkEdited();
}

void MOAIGfxQuadDeck2D::TransformUVs(const tuff::Affine3D& matrix) {
  for (DeckQuad& item : mItems) item.quad.uvs = tuff::TransformCorners(matrix, item.quad.uvs);
  MarkUVsEdited();
}

void MOAIGfxQuadDeck2D::RegisterLuaFuncs(USLuaState& state) {
  MOAIDeck::RegisterLuaFuncs(state);
  state.Method<&MOAIGfxQuadDeck2D::Reserve>("reserve", "Makes that many unit quads.", "nQuads",
                                            kUSLuaLeaf);
  tuff::QuadBindings<MOAIGfxQuadDeck2D, int>::Register(state, "index");
}
