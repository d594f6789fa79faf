#pragma once

#include <vector>

#include "moai/decks/MOAIDeck.h"
#include "moai/gfx/ClipTransform.h"
#include "moai/gfx/StaticQuads.h"
#include "moai/grids/MOAIGrid.h"

namespace tuff {

// Returns the bounds of the visible part of the model plane z = 0, within `limit` of its origin, or
// nothing if none is visible.
std::optional<Rect> FindViewArea(const ClipTransform& modelToClip, double limit);

// What a prop with a grid shows.
struct GridContent {
  MOAIGrid& grid;
  MOAIDeck& deck;
  const MOAIDeckRemapper* remapper;
};

// A cell in view, with its centre and bounds in model space.
struct VisibleCell {
  Cell cell;
  Vec2 center;
  Box bounds;
};

// Draws one prop's grid, row by row. Everything here uses the USDrawBuffer's state, so set the
// world matrix first, and before drawing also set the pen colour and bind the deck.
//
// A large, plain grid is drawn from a window of cells kept on the GPU. The window is wider than the
// view, so scrolling seldom rebuilds it. It leaves out empty cells, unless the grid is being
// edited: then every cell has a place, and an edit replaces only its own.
class GridPainter {
 public:
  // The most cells that a repeating grid or a brush draws.
  static constexpr int64_t kMaxRepeatedCells = 1 << 22;

  // A callback may destroy the painter meanwhile.
  void Draw(const GridContent& content);

  // For sorting cells among props: appends those in view that draw something, and draws one.
  static void ListCells(const GridContent& content, std::vector<VisibleCell>& cells);
  static void DrawCell(const GridContent& content, Cell cell);

  // For the cells near an area of model space. It uses no drawing state.
  static void GatherSurfaces(const GridContent& content, const Rect& area,
                             MOAISurfaceSampler2D& sampler);

 private:
  bool FollowChanges(const GridContent& content, uint32_t frame);
  void FollowCellEdits(const GridContent& content, std::span<const uint32_t> addresses);
  bool DrawFromWindow(const GridContent& content, const CellRange& visible);
  void BuildWindow(const GridContent& content, const CellRange& visible);

  USWeak<MOAIGrid> mGrid;
  USWeak<MOAIDeck> mDeck;
  uint64_t mGridVersion = 0;
  uint64_t mDeckVersion = 0;
  uint32_t mFrameChanged = 0;
  std::optional<uint32_t> mFrameWindowUsed;

  CellRange mWindow;
  bool mWindowHasEveryCell = false;
  bool mWasEditedSinceBuild = false;
  Cell mFirstVisibleAtBuild;
  std::vector<uint32_t> mRowStarts;  // Into mQuads; one more than the window has rows.
  StaticQuads mQuads;
};

}  // namespace tuff
