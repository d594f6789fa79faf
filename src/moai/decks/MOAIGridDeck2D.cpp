#include "moai/decks/MOAIGridDeck2D.h"

#include "moai/decks/GridPainter.h"
#include "moai/gfx/DrawBudget.h"

using tuff::Vec2;

namespace {

// Drawing recurses through nested grid decks.
constexpr int kMaxGridDeckNesting = 8;

}  // namespace

MOAIGridDeck2D::MOAIGridDeck2D() { RTTI_SINGLE(MOAIDeck) }

// An inner deck can gain inner decks after it was accepted, so drawing checks the depth again.
bool MOAIGridDeck2D::CanContain(MOAIDeck* deck) const {
  for (int depth = 0; depth < kMaxGridDeckNesting; ++depth) {
    const auto* gridDeck = USCast<MOAIGridDeck2D>(deck);
    if (!gridDeck) return true;
    if (gridDeck == this) return false;
    deck = gridDeck->mDeck;
  }
  return false;
}

bool MOAIGridDeck2D::Bind() {
  return IsDrawable() && mDeck->BindWithOverrides(GetTexture(), GetShader());
}

void MOAIGridDeck2D::Draw(uint32_t item, tuff::Vec3 offset, Vec2 scale) {
  if (mBrushes.empty() || !IsDrawable()) return;
  // These are copies, since a callback of the inner deck may edit this one.
  const Brush brush = mBrushes[WrapSlot(item, mBrushes.size())];
  if (!tuff::DrawBudget::Spend(static_cast<size_t>(brush.width * brush.height))) return;
  const MOAIGrid& grid = *mGrid;
  MOAIDeck& deck = *mDeck;
  const tuff::GridLayout layout = grid.GetLayout();

  const Vec2 firstCorner = Vec2(brush.first.x, brush.first.y) * layout.tileSize;
  for (int64_t y = 0; y < brush.height && brush.width > 0; ++y) {
    for (int64_t x = 0; x < brush.width; ++x) {
      const tuff::Cell cell{brush.first.x + x, brush.first.y + y};
      const Vec2 center = brush.offset + (layout.GetTileCenter(cell) - firstCorner) * scale;
      deck.DrawIndex(grid.GetTile(layout.Wrap(cell)), mRemapper, offset + tuff::Vec3(center, 0),
                     layout.tileSize * scale);
    }
  }
}

tuff::Rect MOAIGridDeck2D::GetBrushRect(const Brush& brush) const {
  const tuff::Rect extent = mGrid->GetLayout().GetExtent(brush.width, brush.height);
  return {brush.offset.x, brush.offset.y, brush.offset.x + extent.Width(),
          brush.offset.y + extent.Height()};
}

tuff::Box MOAIGridDeck2D::GetBounds(uint32_t item) {
  if (mBrushes.empty() || !mGrid || mGrid->GetTiles().empty()) return {};
  return tuff::Box::Of(GetBrushRect(mBrushes[WrapSlot(item, mBrushes.size())]));
}

Vec2 MOAIGridDeck2D::ComputeReach() {
  if (!IsDrawable()) return Vec2(0);
  Vec2 reach(0);
  for (const Brush& brush : mBrushes) reach = Extend(reach, GetBrushRect(brush));
  const Vec2 tileSize = mGrid->GetLayout().tileSize;
  return reach + Extend(Vec2(0), tuff::Rect::Around(mDeck->GetReach() * tileSize));
}

void MOAIGridDeck2D::SetDeck(MOAIDeck* deck) {
  if (!CanContain(deck)) {
    USRefuse<"deck.tooDeep", "a grid deck cannot contain itself, or nest more than {} deep">(
        kMaxGridDeckNesting);
  }
  mDeck.Set(*this, deck);
  MarkEdited();
}

void MOAIGridDeck2D::SetGrid(MOAIGrid* grid) {
  mGrid.Set(*this, grid);
  MarkEdited();
}

void MOAIGridDeck2D::SetRemapper(MOAIDeckRemapper* remapper) {
  mRemapper.Set(*this, remapper);
  MarkEdited();
}

void MOAIGridDeck2D::ReserveBrushes(size_t count) {
  USReserve(mBrushes, count);
  MarkEdited();
}

void MOAIGridDeck2D::SetBrush(int slot, int column, int row, size_t width, size_t height,
                              float xOffset, float yOffset) {
  constexpr auto kLimit = static_cast<size_t>(tuff::GridPainter::kMaxRepeatedCells);
  if (std::max(width, height) > kLimit || width * height > kLimit) {
    USRefuse<"deck.brushSize", "a brush has at most {} cells, not {} x {}">(kLimit, width, height);
  }
  USSlot(mBrushes, slot) = {{int64_t{column} - 1, int64_t{row} - 1},
                            static_cast<int64_t>(width),
                            static_cast<int64_t>(height),
                            {xOffset, yOffset}};
  MarkEdited();
}

void MOAIGridDeck2D::RegisterLuaFuncs(USLuaState& state) {
  MOAIDeck::RegisterLuaFuncs(state);
  state.Method<&MOAIGridDeck2D::SetDeck>("setDeck", "Sets the deck that draws the tiles.",
                                         Opt("deck"));
  state.Method<&MOAIGridDeck2D::SetGrid>("setGrid", "Sets the grid that brushes are cut from.",
                                         Opt("grid"));
  state.Method<&MOAIGridDeck2D::SetRemapper>("setRemapper", "Sets a remapper for the tiles.",
                                             Opt("remapper"));
  state.Method<&MOAIGridDeck2D::ReserveBrushes>("reserveBrushes", "Makes that many empty brushes.",
                                                "nBrushes", kUSLuaLeaf);
  state.Method<&MOAIGridDeck2D::SetBrush>(
      "setBrush", "Makes an item of a block of cells, with its low corner at the offset.", "index",
      "xTile", "yTile", "width", "height", Opt("xOff", 0), Opt("yOff", 0), kUSLuaLeaf);
}
