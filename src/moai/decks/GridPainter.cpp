#include "moai/decks/GridPainter.h"

#include "moai/core/Clock.h"
#include "moai/gfx/DrawBudget.h"
#include "moai/gfx/USDrawBuffer.h"
#include "moai/grids/MOAIGridFancy.h"

namespace tuff {
namespace {

// In cells. A view that is scrolling will probably go on the same way.
constexpr int64_t kMarginAtRest = 16;
constexpr int64_t kMarginAhead = 32;
constexpr int64_t kMarginBehind = 8;
// Fewer cells than this cost less in the shared batch than in a draw call of their own.
constexpr int64_t kMinWindowCells = 256;
constexpr int64_t kMaxWindowCells = 1 << 21;
// Sending this many unchanged cells costs about as much as starting another upload.
constexpr uint32_t kLongestPatchGap = 16;

// Shared by all painters, so that scrolling allocates nothing.
struct WindowScratch : Service<WindowScratch> {
  static constexpr size_t kMostKept = 1 << 17;
  std::vector<TexturedQuad> quads;
  std::vector<uint32_t> places;
};

// Returns the margin for a side of the view that has moved outwards by `advance` cells.
int64_t GetMargin(int64_t advance) {
  if (advance == 0) return kMarginAtRest;
  return advance > 0 ? kMarginAhead : kMarginBehind;
}

// The quads of one row of cells in model space, for a deck with a quad table. The batch and the
// window get the same numbers from it, and so give the same picture.
class RowQuads {
 public:
  RowQuads(const GridContent& content, Cell first)
      : mLayout(content.grid.GetLayout()),
        mDeck(content.deck),
        mRemapper(content.remapper),
        mCell(first) {
    const Cell wrapped = mLayout.Wrap(first);
    mTiles = &content.grid.GetTiles()[mLayout.GetAddress({0, wrapped.y})];
    mColumn = wrapped.x;
  }

  // Passes the current cell's quad, if any, to `take`, and advances by one cell.
  template <class Take>
  void Next(Take take) {
    const uint32_t index = mRemapper ? mRemapper->Remap(mTiles[mColumn]) : mTiles[mColumn];
    if (IsDrawn(index)) {
      const Vec2 center = mLayout.GetTileCenter(mCell);
      const Vec2 scale = mLayout.tileSize * FlipScale(index);
      TexturedQuad quad = mDeck.FindQuad(index)->quad;
      // Two corners at a time, as QuadWriter loads them, so that store forwarding works.
      for (Vec2* pair : {&quad.positions[0], &quad.positions[2]}) {
        StoreFloats(pair, Float4{center.x, center.y, center.x, center.y} +
                              LoadFloats(pair) * Float4{scale.x, scale.y, scale.x, scale.y});
      }
      take(quad);
    }
    ++mCell.x;
    if (++mColumn == mLayout.width) mColumn = 0;
  }

 private:
  GridLayout mLayout;
  MOAIDeck& mDeck;
  const MOAIDeckRemapper* mRemapper;
  const uint32_t* mTiles;
  Cell mCell;
  int64_t mColumn;
};

// An empty cell gives a quad with no area, or none.
void AppendCells(const GridContent& content, Cell first, int64_t count, bool keepsPlaces,
                 std::vector<TexturedQuad>& quads) {
  RowQuads row(content, first);
  for (; count > 0; --count) {
    const size_t size = quads.size();
    row.Next([&](const TexturedQuad& quad) { quads.push_back(quad); });
    if (keepsPlaces && quads.size() == size) quads.push_back({});
  }
}

// Returns the first number from `from` on that wraps to `stored`.
int64_t FindFirstRepeat(int64_t stored, int64_t from, int64_t period) {
  return from + ((stored - from) % period + period) % period;
}

CellRange FindCellsNear(const GridContent& content, const Rect& area) {
  // A script deck need not state its reach, so whole tiles are always allowed for.
  const Vec2 deckReach = content.deck.GetReach();
  const GridLayout& layout = content.grid.GetLayout();
  const auto* fancy = content.grid.AsType<MOAIGridFancy>();
  const Vec2 reach = Vec2(std::max(0.5f, deckReach.x) * std::abs(layout.tileSize.x),
                          std::max(0.5f, deckReach.y) * std::abs(layout.tileSize.y)) *
                     (fancy ? fancy->GetScaleLimit() : 1);

  const CellRange cells = layout.FindTileCenters(
      {area.xMin - reach.x, area.yMin - reach.y, area.xMax + reach.x, area.yMax + reach.y});
  return layout.Repeats() && cells.Count() > GridPainter::kMaxRepeatedCells ? CellRange{} : cells;
}

// Returns no cells if the frame's DrawBudget has no room for them.
CellRange TakeVisibleCells(const GridContent& content) {
  const GridLayout& layout = content.grid.GetLayout();
  const USDrawBuffer& buffer = USDrawBuffer::Get();
  if (!buffer.GetState().world.Inverse()) return {};
  const double span = std::max({std::abs(layout.cellSize.x), std::abs(layout.cellSize.y),
                                std::abs(layout.tileSize.x), std::abs(layout.tileSize.y)});
  const std::optional<Rect> area =
      FindViewArea(buffer.GetModelToClip(), span * GridLayout::kFarthestCell);
  const CellRange cells = area ? FindCellsNear(content, *area) : CellRange{};
  return DrawBudget::Spend(static_cast<size_t>(cells.Count())) ? cells : CellRange{};
}

struct PlacedTile {
  uint32_t index;
  Cell cell;
  Cell stored;  // The same cell, wrapped into the grid.
  Vec2 center;
  Vec2 scale;
};

// Each cell is read as the grid has it then, since a callback may resize the grid during the walk.
template <class Visit>
void ForEachTile(const GridContent& content, const CellRange& cells, Visit visit) {
  const auto* fancy = content.grid.AsType<MOAIGridFancy>();
  const GridLayout& layout = content.grid.GetLayout();
  for (Cell cell = cells.first; cell.y <= cells.last.y; ++cell.y) {
    for (cell.x = cells.first.x; cell.x <= cells.last.x; ++cell.x) {
      if (layout.Clip({cell, cell}).IsEmpty()) continue;
      const Cell stored = layout.Contains(cell) ? cell : layout.Wrap(cell);
      const uint32_t index = content.grid.GetTile(stored);
      if (!IsDrawn(index)) continue;
      visit(PlacedTile{index, cell, stored, layout.GetTileCenter(cell),
                       layout.tileSize * (fancy ? fancy->GetScale(stored) : 1)});
    }
  }
}

void DrawThroughDeck(const GridContent& content, const CellRange& cells) {
  USDrawBuffer& buffer = USDrawBuffer::Get();
  const auto* fancy = content.grid.AsType<MOAIGridFancy>();
  const Color pen = buffer.GetState().penColor;
  ForEachTile(content, cells, [&](const PlacedTile& tile) {
    if (fancy) buffer.SetPenColor(pen * fancy->GetTint(tile.stored));
    content.deck.DrawIndex(tile.index, content.remapper, Vec3(tile.center, 0), tile.scale);
  });
  if (fancy) buffer.SetPenColor(pen);
}

void DrawThroughBatch(const GridContent& content, const CellRange& cells) {
  USDrawBuffer& buffer = USDrawBuffer::Get();
  const uint32_t color = buffer.GetVertexColor();
  const auto columns = static_cast<size_t>(cells.last.x - cells.first.x + 1);
  for (int64_t y = cells.first.y; y <= cells.last.y; ++y) {
    RowQuads row(content, {cells.first.x, y});
    buffer.WriteQuads(columns, [&](QuadWriter& writer, size_t /*column*/) {
      row.Next([&](const TexturedQuad& quad) { writer.Write(quad, color); });
    });
  }
}

}  // namespace

void GridPainter::Draw(const GridContent& content) {
  const CellRange visible = TakeVisibleCells(content);
  if (visible.IsEmpty()) return;

  // Only decks without a quad table have callbacks, and for them no member is touched.
  const DrawingState& state = USDrawBuffer::Get().GetState();
  if (!content.deck.HasQuadTable() || state.uvTransform || content.grid.AsType<MOAIGridFancy>()) {
    DrawThroughDeck(content, visible);
  } else if (content.remapper || state.shader || !DrawFromWindow(content, visible)) {
    DrawThroughBatch(content, visible);
  }
}

void GridPainter::ListCells(const GridContent& content, std::vector<VisibleCell>& cells) {
  ForEachTile(content, TakeVisibleCells(content), [&](const PlacedTile& tile) {
    if (content.remapper && !IsDrawn(content.remapper->Remap(tile.index))) return;
    const Box item = content.deck.GetIndexBounds(tile.index, content.remapper);
    const Vec3 center(tile.center, 0);
    const Vec3 scale(tile.scale, 1);
    cells.push_back({tile.cell, tile.center,
                     Box{center + item.min * scale, center + item.max * scale}.Sorted()});
  });
}

void GridPainter::GatherSurfaces(const GridContent& content, const Rect& area,
                                 MOAISurfaceSampler2D& sampler) {
  ForEachTile(content, FindCellsNear(content, area), [&](const PlacedTile& tile) {
    content.deck.GatherIndexSurfaces(tile.index, content.remapper, sampler, tile.center,
                                     tile.scale);
  });
}

void GridPainter::DrawCell(const GridContent& content, Cell cell) {
  DrawThroughDeck(content, {cell, cell});
}

// A change of more than some cells drops the window. Returns false in the frame of such a change,
// as the next may bring another.
bool GridPainter::FollowChanges(const GridContent& content, uint32_t frame) {
  const bool isSame =
      mGrid == &content.grid && mDeck == &content.deck && mDeckVersion == content.deck.GetVersion();
  if (const auto edits = isSame ? content.grid.ListEditsSince(mGridVersion) : std::nullopt) {
    if (!edits->empty()) FollowCellEdits(content, *edits);
  } else {
    mGrid = &content.grid;
    mDeck = &content.deck;
    mDeckVersion = content.deck.GetVersion();
    mFrameChanged = frame;
    mWindow = {};
  }
  mGridVersion = content.grid.GetGridVersion();
  return mFrameChanged != frame;
}

void GridPainter::FollowCellEdits(const GridContent& content, std::span<const uint32_t> addresses) {
  const GridLayout& layout = content.grid.GetLayout();
  const int64_t columns = mWindow.last.x - mWindow.first.x + 1;
  std::vector<uint32_t>& places = WindowScratch::Get().places;
  places.clear();
  for (const uint32_t address : addresses) {
    const Cell stored = layout.GetCell(address);
    const Cell first{FindFirstRepeat(stored.x, mWindow.first.x, layout.width),
                     FindFirstRepeat(stored.y, mWindow.first.y, layout.height)};
    for (int64_t y = first.y; y <= mWindow.last.y; y += layout.height) {
      for (int64_t x = first.x; x <= mWindow.last.x; x += layout.width)
        places.push_back(
            static_cast<uint32_t>((y - mWindow.first.y) * columns + x - mWindow.first.x));
    }
    if (std::ssize(places) > mWindow.Count()) break;
  }
  if (places.empty()) return;
  mWasEditedSinceBuild = true;
  const bool canPatch =
      mWindowHasEveryCell && mQuads.IsUploaded() && USDrawBuffer::Get().IsDrawing();
  if (!canPatch || std::ssize(places) > mWindow.Count()) {
    mWindow = {};
    return;
  }

  std::ranges::sort(places);
  std::vector<TexturedQuad>& quads = WindowScratch::Get().quads;
  for (auto begin = places.begin(), end = begin; begin != places.end(); begin = end) {
    const int64_t row = *begin / columns;
    for (++end;
         end != places.end() && *end < (row + 1) * columns && *end - end[-1] <= kLongestPatchGap;)
      ++end;
    quads.clear();
    AppendCells(content, {mWindow.first.x + *begin % columns, mWindow.first.y + row},
                end[-1] - *begin + 1, true, quads);
    mQuads.Patch(*begin, quads);
  }
}

bool GridPainter::DrawFromWindow(const GridContent& content, const CellRange& visible) {
  if (visible.Count() < kMinWindowCells || visible.Count() > kMaxWindowCells) return false;
  const uint32_t frame = Clock::Get().GetFramesDrawn();
  if (!FollowChanges(content, frame)) return false;

  const int64_t visibleColumns = visible.last.x - visible.first.x + 1;
  const int64_t spareColumns = mWindow.last.x - mWindow.first.x + 1 - visibleColumns;
  // Whole rows are drawn, so after zooming in a wide window would mostly be wasted work.
  const bool fits =
      mWindow.Contains(visible) && spareColumns <= visibleColumns + kMarginAhead + kMarginBehind;
  if (!fits || (mRowStarts.back() != 0 && !mQuads.IsUploaded())) {
    // Two views of one prop must not take the window from each other in every frame.
    if (mFrameWindowUsed == frame) return false;
    BuildWindow(content, visible);
  }
  mFrameWindowUsed = frame;

  const uint32_t first = mRowStarts[static_cast<size_t>(visible.first.y - mWindow.first.y)];
  const uint32_t end = mRowStarts[static_cast<size_t>(visible.last.y - mWindow.first.y + 1)];
  if (first != end) USDrawBuffer::Get().DrawStaticQuads(mQuads, first, end - first);
  return true;
}

void GridPainter::BuildWindow(const GridContent& content, const CellRange& visible) {
  const Cell from = mWindow.IsEmpty() ? visible.first : mFirstVisibleAtBuild;
  const Cell moved{visible.first.x - from.x, visible.first.y - from.y};
  mFirstVisibleAtBuild = visible.first;
  mWindow = content.grid.GetLayout().Clip(
      {{visible.first.x - GetMargin(-moved.x), visible.first.y - GetMargin(-moved.y)},
       {visible.last.x + GetMargin(moved.x), visible.last.y + GetMargin(moved.y)}});
  if (mWindow.Count() > kMaxWindowCells) mWindow = visible;

  std::vector<TexturedQuad>& quads = WindowScratch::Get().quads;
  quads.clear();
  mRowStarts.assign(1, 0);
  mWindowHasEveryCell = std::exchange(mWasEditedSinceBuild, false);
  for (int64_t y = mWindow.first.y; y <= mWindow.last.y; ++y) {
    AppendCells(content, {mWindow.first.x, y}, mWindow.last.x - mWindow.first.x + 1,
                mWindowHasEveryCell, quads);
    mRowStarts.push_back(static_cast<uint32_t>(quads.size()));
  }
  mQuads.Upload(quads);
  if (quads.capacity() > WindowScratch::kMostKept) quads = std::vector<TexturedQuad>();
}

}  // namespace tuff
