#include "moai/decks/MOAIStretchPatch2D.h"

#include "moai/gfx/DrawBudget.h"
#include "moai/gfx/USDrawBuffer.h"

using tuff::Rect;

MOAIStretchPatch2D::MOAIStretchPatch2D() { RTTI_SINGLE(MOAIDeck) }

// Returns a function that gives a band's size in model space.
auto MOAIStretchPatch2D::MeasureBands(std::span<const Band> bands, float size, float worldScale) {
  float fixed = 0;
  float stretchy = 0;
  for (const Band& band : bands) (band.stretches ? stretchy : fixed) += band.fraction;
  // The world matrix will scale every band, so the fixed ones shrink in advance.
  const float unscaled = worldScale <= 1 ? size : size / worldScale;
  float stretched = size;
  if (worldScale > 1) stretched = stretchy != 0 ? unscaled * (worldScale - fixed) / stretchy : 0;
  return [=](const Band& band) { return band.fraction * (band.stretches ? stretched : unscaled); };
}

void MOAIStretchPatch2D::Draw(uint32_t item, tuff::Vec3 /*offset*/, tuff::Vec2 /*scale*/) {
  if (mRows.empty() || mColumns.empty()) return;
  if (!tuff::DrawBudget::Spend(mRows.size() * mColumns.size())) return;
  USDrawBuffer& buffer = USDrawBuffer::Get();
  const tuff::Vec3 worldScale = buffer.GetState().world.GetAxisLengths();
  const auto widthOf = MeasureBands(mColumns, mRect.Width(), worldScale.x);
  const auto heightOf = MeasureBands(mRows, mRect.Height(), worldScale.y);
  const Rect uvRect =
      mUVRects.empty() ? tuff::DeckQuad::kUprightUVRect : mUVRects[WrapSlot(item, mUVRects.size())];

  // Each piece starts where the last one ended, so that there are no cracks.
  Rect piece{.yMax = mRect.yMin};
  Rect uv{.yMax = uvRect.yMin};
  for (const Band& row : mRows) {
    if (row.fraction == 0) continue;
    piece = {0, piece.yMax, mRect.xMin, piece.yMax + heightOf(row)};
    uv = {0, uv.yMax, uvRect.xMin, uv.yMax + row.fraction * (uvRect.yMax - uvRect.yMin)};
    for (const Band& column : mColumns) {
      if (column.fraction == 0) continue;
      piece.xMin = piece.xMax;
      piece.xMax += widthOf(column);
      uv.xMin = uv.xMax;
      uv.xMax += column.fraction * (uvRect.xMax - uvRect.xMin);
      buffer.DrawQuad(tuff::TexturedQuad::Of(piece, uv));
    }
  }
}

void MOAIStretchPatch2D::SetRect(float xMin, float yMin, float xMax, float yMax) {
  mRect = {xMin, yMin, xMax, yMax};
  MarkEdited();
}

void MOAIStretchPatch2D::ReserveUVRects(size_t count) {
  USReserve(mUVRects, count);
  std::fill(mUVRects.begin(), mUVRects.end(), tuff::DeckQuad::kUprightUVRect);
  MarkEdited();
}

void MOAIStretchPatch2D::SetUVRect(int slot, float uMin, float vMin, float uMax, float vMax) {
  USSlot(mUVRects, slot) = {uMin, vMin, uMax, vMax};
  MarkEdited();
}

void MOAIStretchPatch2D::RegisterLuaFuncs(USLuaState& state) {
  using Self = MOAIStretchPatch2D;
  MOAIDeck::RegisterLuaFuncs(state);
  state.Method<&Self::SetRect>("setRect", "Places the patch as it is at scale 1.", "xMin", "yMin",
                               "xMax", "yMax", kUSLuaLeaf);
  state.Method<&ReserveItems<Self, &Self::mColumns>>("reserveColumns", "Makes that many columns.",
                                                     "nColumns", kUSLuaLeaf);
  state.Method<&ReserveItems<Self, &Self::mRows>>("reserveRows", "Makes that many rows.", "nRows",
                                                  kUSLuaLeaf);
  state.Method<&Self::SetBand<&Self::mColumns>>(
      "setColumn", "Sets a column's fraction of the width, and whether it stretches.", "index",
      "weight", "canStretch", kUSLuaLeaf);
  state.Method<&Self::SetBand<&Self::mRows>>(
      "setRow", "Sets a row's fraction of the height, and whether it stretches.", "index", "weight",
      "canStretch", kUSLuaLeaf);
  state.Method<&Self::ReserveUVRects>("reserveUVRects", "Makes that many items.", "nUVRects",
                                      kUSLuaLeaf);
  state.Method<&Self::SetUVRect>("setUVRect", "Sets an item's part of the texture.", "index",
                                 "uMin", "vMin", "uMax", "vMax", kUSLuaLeaf);
}
