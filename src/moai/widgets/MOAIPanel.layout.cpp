// Columns, rows and grids are all laid out as cells: the widths of the columns come first, and then
// the heights of the rows, since a text's height depends on its width.

#include "moai/widgets/MOAIPanel.h"

#include <algorithm>

using tuff::kEndlessLength;
using tuff::Rect;
using tuff::Vec2;
using tuff::WidgetAlign;

// A column or a row of cells.
struct MOAIPanel::Track {
  static float Sum(const std::vector<Track>& tracks, float gap) {
    float sum = tracks.empty() ? 0 : gap * static_cast<float>(tracks.size() - 1);
    for (const Track& track : tracks) sum += track.size;
    return sum;
  }

  // Takes the excess from the largest tracks, so that short texts do not wrap.
  static void Shrink(std::vector<Track>& tracks, float gap, float room) {
    float excess = Sum(tracks, gap) - room;
    std::vector<Track*> open;
    for (Track& track : tracks) {
      if (excess > 0 && track.least < track.size) open.push_back(&track);
    }
    std::stable_sort(open.begin(), open.end(),
                     [](const Track* a, const Track* b) { return a->size < b->size; });
    float left = -excess;
    for (const Track* track : open) left += track->size;
    for (size_t index = 0; index < open.size(); ++index) {
      const float share = left / static_cast<float>(open.size() - index);
      open[index]->size = std::clamp(share, open[index]->least, open[index]->size);
      left -= open[index]->size;
    }
  }

  // Shares the spare room out, and gives each track its start.
  static void Spread(std::vector<Track>& tracks, float gap, float room, WidgetAlign justify) {
    float spare = std::max(room - Sum(tracks, gap), 0.f);
    const auto growth = [&](const Track& track) {
      return justify == WidgetAlign::Stretch ? std::max(track.grow, 1.f) : track.grow;
    };
    // What a track cannot take goes to the others in the next round.
    for (bool isCapped = true; isCapped && spare > 0;) {
      float weights = 0;
      for (const Track& track : tracks) weights += track.size < track.most ? growth(track) : 0;
      const float unit = weights > 0 ? spare / weights : 0;
      isCapped = false;
      for (Track& track : tracks) {
        if (track.size >= track.most) continue;
        const float size = std::min(track.size + unit * growth(track), track.most);
        isCapped = isCapped || size == track.most;
        spare -= size - std::exchange(track.size, size);
      }
    }
    float start = justify <= WidgetAlign::End ? spare * static_cast<float>(justify) / 2 : 0;
    if (justify == WidgetAlign::Between && tracks.size() > 1)
      gap += spare / static_cast<float>(tracks.size() - 1);
    for (Track& track : tracks) track.start = std::exchange(start, start + track.size + gap);
  }

  float size = 0;
  float least = 0;
  float most = 0;
  float grow = 0;
  float start = 0;
};

struct MOAIPanel::Cells {
  std::vector<MOAIWidget*> widgets;  // Row by row.
  std::vector<Track> columns;
  std::vector<Track> rows;
};

bool MOAIPanel::CanShrink() const {
  if (mScrolls.value_or(false) && GetScrollAxis() == 1) return true;
  return std::any_of(mChildren.begin(), mChildren.end(), [](MOAIWidget* child) {
    const auto* panel = USCast<MOAIPanel>(child);
    return panel && panel->mIsShown && !panel->mFixedSize[1] && panel->CanShrink();
  });
}

// With `fills`, the columns take up the whole width.
MOAIPanel::Cells MOAIPanel::MeasureCells(float width, bool fills) const {
  constexpr float kLowestScrollerInEms = 4;
  Cells cells;
  for (MOAIWidget* child : mChildren) {
    if (child && child->mIsShown) cells.widgets.push_back(child);
  }
  const size_t count = cells.widgets.size();
  if (count == 0) return cells;
  const bool isRow = mColumns == 0 && mDirection == Direction::Row;
  const size_t across = isRow ? count : std::max(static_cast<size_t>(mColumns), size_t{1});
  cells.columns.resize(across);
  cells.rows.resize((count + across - 1) / across);

  for (size_t index = 0; index < count; ++index) {
    MOAIWidget& child = *cells.widgets[index];
    Track& column = cells.columns[index % across];
    column.size = std::max(column.size, child.Measure(kEndlessLength).x);
    column.least = std::max(column.least, child.LimitSize(0, 0));
    column.most = isRow ? child.LimitSize(0, kEndlessLength) : kEndlessLength;
    if (isRow)
      column.grow = mFillsWithOnlyChild && count == 1 ? 1 : static_cast<float>(child.mGrow);
  }
  if (mColumns > 0 && mJustify == WidgetAlign::Start) {
    // A grid's columns are alike, if there is room for that.
    float widest = 0;
    for (const Track& column : cells.columns) widest = std::max(widest, column.size);
    std::vector<Track> alike(across, {widest, 0, kEndlessLength});
    if (Track::Sum(alike, GetGap()) <= width * 1.001f) cells.columns = std::move(alike);
  }
  if (GetScrollAxis() == 1) Track::Shrink(cells.columns, GetGap(), width);
  if (fills) {
    const bool stretches = !isRow && (mColumns == 0 || mJustify == WidgetAlign::Start);
    Track::Spread(cells.columns, GetGap(), width, stretches ? WidgetAlign::Stretch : mJustify);
  }

  for (size_t index = 0; index < count; ++index) {
    MOAIWidget& child = *cells.widgets[index];
    Track& row = cells.rows[index / across];
    const float height = child.Measure(cells.columns[index % across].size).y;
    const auto* panel = USCast<MOAIPanel>(&child);
    const float lowest = child.LimitSize(1, kLowestScrollerInEms * child.mTextSize);
    row.size = std::max(row.size, height);
    row.least =
        std::max(row.least, panel && panel->CanShrink() ? std::min(lowest, height) : height);
    row.most = across == 1 && !isRow ? child.LimitSize(1, kEndlessLength) : kEndlessLength;
    if (!isRow) row.grow = std::max(row.grow, static_cast<float>(child.mGrow));
  }
  return cells;
}

Vec2 MOAIPanel::MeasureContent(float width) {
  const Cells cells = MeasureCells(std::max(width - GetGutter(), 0.f), false);
  return {Track::Sum(cells.columns, GetGap()) + GetGutter(),
          Track::Sum(cells.rows, GetGap()) + GetLowerGutter()};
}

void MOAIPanel::OnArrange() {
  Rect content = GetContentRect();
  content.yMax = std::max(content.yMax - GetLowerGutter(), content.yMin);
  // A page has a gutter only if it overflows without one.
  if (mScrollsIfNeeded) {
    Cells whole = MeasureCells(content.Width(), true);
    Track::Shrink(whole.rows, GetGap(), content.Height());
    SetMostScroll(Track::Sum(whole.rows, GetGap()) - content.Height());
  }
  const float width = std::max(content.Width() - GetGutter(), 0.f);
  Cells cells = MeasureCells(width, true);
  const bool isRow = mColumns == 0 && mDirection == Direction::Row;
  Track::Shrink(cells.rows, GetGap(), content.Height());
  Track::Spread(cells.rows, GetGap(), content.Height(),
                isRow          ? WidgetAlign::Stretch
                : mColumns > 0 ? WidgetAlign::Start
                               : mJustify);
  SetMostScroll(GetScrollAxis() == 0 ? Track::Sum(cells.columns, GetGap()) - width
                                     : Track::Sum(cells.rows, GetGap()) - content.Height());
  for (size_t index = 0; index < cells.widgets.size(); ++index) {
    const Track& column = cells.columns[index % cells.columns.size()];
    const Track& row = cells.rows[index / cells.columns.size()];
    const Vec2 corner(content.xMin + column.start, content.yMin + row.start);
    PlaceInCell(*cells.widgets[index],
                {corner.x, corner.y, corner.x + column.size, corner.y + row.size});
  }
}

void MOAIPanel::PlaceInCell(MOAIWidget& child, const Rect& cell) const {
  const bool isRow = mColumns == 0 && mDirection == Direction::Row;
  const int across = isRow ? 1 : 0;
  // In a row, panels are as high as the row and the rest are centred.
  const WidgetAlign usual =
      isRow && !USCast<MOAIPanel>(&child) ? WidgetAlign::Center : WidgetAlign::Stretch;
  const WidgetAlign align = child.mAlignSelf.value_or(mAlign.value_or(usual));
  const Vec2 room(cell.Width(), cell.Height());
  Vec2 size(child.LimitSize(0, room.x), child.LimitSize(1, room.y));
  Vec2 share(0.5f);
  if (align != WidgetAlign::Stretch) {
    size[across] = std::min(child.Measure(room.x)[across], size[across]);
    share[across] = static_cast<float>(align) / 2;
  }
  const Vec2 corner = Vec2(cell.xMin, cell.yMin) + (room - size) * share;
  child.Arrange(Mirrored({corner.x, corner.y, corner.x + size.x, corner.y + size.y}));
}
