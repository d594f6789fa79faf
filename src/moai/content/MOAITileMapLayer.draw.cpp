#include "moai/content/MOAITileMapLayer.h"

#include <algorithm>

#include "moai/gfx/Shapes.h"
#include "moai/gfx/USDrawBuffer.h"

using tuff::Rect;
using tuff::Vec2;
using tuff::Vec3;
namespace tiled = tuff::tiled;

namespace {

constexpr double kFarthestView = 1e9;

// Whether the grid's own layout puts each tile where the layer has it, and none needs clipping.
bool LiesAsItsGrid(const tiled::MapLayer& layer, const MOAIGrid& grid) {
  if (!layer.clip) return true;
  const Rect extent = grid.GetLayout().GetExtent();
  return extent == layer.geometry.GetBounds() && extent == *layer.clip;
}

}  // namespace

// Parallax is applied while drawing, so it never lags behind a camera, and works with several
// cameras.
void MOAITileMapLayer::ApplyParallax() const {
  USDrawBuffer& buffer = USDrawBuffer::Get();
  const std::optional<Rect> view = tuff::FindViewArea(buffer.GetWorldToClip(), kFarthestView);
  if (!view) return;
  const Vec2 origin = GetData().parallaxOrigin + mMap->origin;
  const float scale = GetData().parallaxScale;
  const Vec2 shift = (1.f - mParallax) * (view->Center() - origin) + (1 - scale) * origin;
  tuff::Affine3D world = tuff::Affine3D::Scale({scale, scale, 1}) * buffer.GetState().world;
  world.origin = buffer.Snap(world.origin + Vec3(shift, 0));
  buffer.SetWorld(world);
}

std::optional<Rect> MOAITileMapLayer::BeginDrawing() {
  if (!mTiles || !mTiles->BindWithOverrides(nullptr, GetShader())) return std::nullopt;
  LoadGfxState();
  if (HasParallax()) ApplyParallax();
  const USDrawBuffer& buffer = USDrawBuffer::Get();
  if (!buffer.GetState().world.Inverse()) return std::nullopt;
  return tuff::FindViewArea(buffer.GetModelToClip(), kFarthestView);
}

void MOAITileMapLayer::Draw() {
  if (mStrips.empty() || !GetPartition()) return DrawPart(nullptr);
  // A new priority causes no update.
  if (mStrips.front() && mStrips.front()->GetPriority() != GetPriority()) ScheduleUpdate();
}

void MOAITileMapLayer::DrawPart(const tiled::StripPart* part) {
  const tiled::MapLayer& layer = GetData();
  const std::optional<Rect> view = BeginDrawing();
  if (!view) return;
  USDrawBuffer& buffer = USDrawBuffer::Get();
  const tuff::Color pen = buffer.GetState().penColor;
  if (layer.kind == tiled::LayerKind::Tiles) {
    if (GetGrid()) DrawTiles(*GetGrid(), *view, part);
  } else if (part) {
    DrawObject(part->number, *view, pen);
  } else {
    for (const uint32_t number : layer.drawOrder) DrawObject(number, *view, pen);
  }
  if (layer.fill) {
    buffer.SetShader(tuff::ShaderPreset::Line);
    buffer.SetPenColor(pen * *layer.fill);
    tuff::shapes::FillRect(layer.geometry.GetBounds());
    BeginDrawing();
  }
  if (layer.image) mTiles->DrawPatch(*layer.image, *view);
}

bool MOAITileMapLayer::DrawPlainGrid(MOAIGrid& grid) {
  if (!LiesAsItsGrid(GetData(), grid)) return false;
  if (mCheckedGrid != &grid || mCheckedVersion != grid.GetGridVersion()) {
    mCheckedGrid = &grid;
    mCheckedVersion = grid.GetGridVersion();
    mPlainDeck = mTiles->FindPlainDeck(grid.GetTiles(), GetData().geometry.tileSize);
  }
  if (!mPlainDeck) return false;
  USDrawBuffer::Get().SetTexture(mPlainDeck->GetTexture());
  mPainter.Draw({grid, *mPlainDeck, nullptr});
  return true;
}

// Each run of tiles that are out of view is passed by one search.
template <class Test>
void MOAITileMapLayer::DrawLooseTiles(const MOAIGrid& grid, const tuff::CellRange& cells,
                                      const Test& isWanted) {
  const tiled::MapLayer& layer = GetData();
  USDrawBuffer& buffer = USDrawBuffer::Get();
  const tuff::Color pen = buffer.GetState().penColor;
  const auto end = layer.looseTiles.end();
  for (auto tile = layer.looseTiles.begin(); tile != end;) {
    const tuff::Cell cell{tile->column, tile->row};
    if (cells.Contains({cell, cell})) {
      if (grid.GetTile(layer.geometry.ToGrid(cell)) == tile->cellIndex &&
          isWanted(cell, tile->index)) {
        buffer.SetPenColor(pen * tile->opacity);
        mTiles->DrawInCell(tile->index, tile->corner, layer.clip);
      }
      ++tile;
      continue;
    }
    const int64_t row = std::max(cell.x > cells.last.x ? cell.y + 1 : cell.y, cells.first.y);
    const bool isPast = row > cells.last.y;
    const auto next =
        std::tuple(tile->depth + (isPast ? 1 : 0), isPast ? cells.first.y : row, cells.first.x);
    tile =
        std::partition_point(tile, end, [&](const auto& each) { return each.GetOrder() < next; });
  }
}

void MOAITileMapLayer::DrawTiles(MOAIGrid& grid, const Rect& view, const tiled::StripPart* part) {
  const tiled::MapLayer& layer = GetData();
  const tiled::MapGeometry& geometry = layer.geometry;
  Rect area = tiled::Widen(view, layer.overhang);
  if (part) std::tie(area.yMin, area.yMax) = std::pair(part->cellsBottom, part->cellsTop);
  const auto isWanted = [&](tuff::Cell cell, uint32_t index) {
    return !part || (tiled::FindLineOfCell(geometry, cell) == part->line &&
                     mTiles->GetSortOffset(index) == part->offset);
  };
  if (part || !DrawPlainGrid(grid)) {
    geometry.ForEachCell(area, [&](tuff::Cell cell) {
      const uint32_t index = grid.GetTile(geometry.ToGrid(cell));
      if (!tuff::IsDrawn(index) || !isWanted(cell, index)) return;
      mTiles->DrawInCell(index, geometry.GetCorner(cell) + layer.tileShift, layer.clip);
    });
  }
  if (layer.looseTiles.empty()) return;
  const tuff::CellRange cells = geometry.FindRange(area);
  if (!cells.IsEmpty()) DrawLooseTiles(grid, cells, isWanted);
}

void MOAITileMapLayer::DrawObject(uint32_t number, const Rect& view, const tuff::Color& pen) {
  const tiled::MapObject& object = GetData().objects[number];
  if (!object.GetDrawnBounds().Touches(view)) return;
  if (object.text) return DrawTextObject(number, pen * object.opacity);
  USDrawBuffer::Get().SetPenColor(pen * object.opacity);
  if (!object.entity) return mTiles->DrawObject(object);
  for (const tiled::Patch& patch : object.entity->patches) mTiles->DrawPatch(patch, view);
}

void MOAITileMapLayer::DrawTextObject(uint32_t number, const tuff::Color& color) {
  const tiled::MapObject& object = GetData().objects[number];
  tiled::MapText& text = mTexts.try_emplace(number, *this, object, mFont.Get()).first->second;
  text.Draw(color * object.text->color, GetShader());
  BeginDrawing();
}
