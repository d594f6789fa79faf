#include "moai/content/MOAITileMapLayer.h"

#include "moai/content/MapTables.h"
#include "moai/gfx/USDrawBuffer.h"
#include "moai/scene/MOAIPartition.h"

using tuff::Rect;
using tuff::Vec2;
using tuff::Vec3;
namespace tiled = tuff::tiled;

namespace {

constexpr double kFarthestView = 1e9;

std::shared_ptr<const tiled::MapData> MakeMapOfOneLayer(tiled::MapLayer layer) {
  auto map = std::make_shared<tiled::MapData>();
  map->layers.push_back(std::move(layer));
  return map;
}

Rect Widen(const Rect& rect, float by) {
  return {rect.xMin - by, rect.yMin - by, rect.xMax + by, rect.yMax + by};
}

Rect BoundsOfTileObject(const tiled::MapObject& object) {
  const Vec2 half = object.size / 2.f;
  return object.placement.TransformRect({-half.x, -half.y, half.x, half.y});
}

}  // namespace

MOAITileMapLayer::MOAITileMapLayer() : mMap(MakeMapOfOneLayer({})) { RTTI_SINGLE(MOAIProp2D) }

void MOAITileMapLayer::Show(std::shared_ptr<const tiled::MapData> map, size_t number,
                            MOAITileMapDeck& deck) {
  const tiled::MapLayer& before = GetData();
  const tiled::MapLayer& layer = map->layers[number];
  if (layer.color != before.color) SetColor(layer.color);
  if (layer.visible != before.visible) SetVisible(layer.visible);
  if (layer.offset != before.offset) SetLoc(layer.offset.x, layer.offset.y, GetLoc().z);
  mParallax = Vec2(1);
  for (std::optional<size_t> above = number; above; above = map->layers[*above].parent) {
    mParallax *= map->layers[*above].parallax;
  }
  mMap = std::move(map);
  mNumber = number;
  mTiles.Set(*this, &deck);
  if (layer.kind == tiled::LayerKind::Tiles) FillGrid();
  SetMask(CAN_DRAW);
  ScheduleUpdate();
}

void MOAITileMapLayer::Retire() {
  tiled::MapLayer nameOnly;
  nameOnly.name = GetData().name;
  mMap = MakeMapOfOneLayer(std::move(nameOnly));
  mNumber = 0;
  if (MOAIPartition* partition = GetPartition()) partition->RemoveProp(*this);
}

void MOAITileMapLayer::FillGrid() {
  if (!GetGrid()) SetGrid(USNew<MOAIGrid>());
  MOAIGrid& grid = *GetGrid();
  const tiled::MapGeometry& geometry = mMap->geometry;
  tuff::GridLayout layout;
  layout.width = geometry.cells.last.x - geometry.cells.first.x + 1;
  layout.height = geometry.cells.last.y - geometry.cells.first.y + 1;
  layout.cellSize = layout.tileSize = geometry.tileSize;
  grid.Resize(layout);
  for (const tiled::TileChunk& chunk : GetData().chunks) {
    auto index = chunk.indices.begin();
    for (int64_t y = chunk.cells.first.y; y <= chunk.cells.last.y; ++y) {
      for (int64_t x = chunk.cells.first.x; x <= chunk.cells.last.x; ++x) {
        grid.SetTile(geometry.ToGrid({x, y}), *index++);
      }
    }
  }
}

Rect MOAITileMapLayer::GetImageRect(size_t image) const {
  const Vec2 size(mMap->images[image].size);
  return mMap->geometry.GetScreenToWorld().TransformRect({0, 0, size.x, size.y});
}

MOAIProp::BoundsStatus MOAITileMapLayer::GetLocalFrame(Rect& frame) {
  const tiled::MapLayer& layer = GetData();
  if (layer.kind == tiled::LayerKind::Tiles) {
    frame = Widen(mMap->geometry.GetBounds(), mMap->overhang);
  } else if (layer.image) {
    frame = GetImageRect(*layer.image);
  } else if (!layer.drawOrder.empty()) {
    frame = BoundsOfTileObject(layer.objects[layer.drawOrder.front()]);
    for (const uint32_t number : layer.drawOrder) {
      frame.Grow(BoundsOfTileObject(layer.objects[number]));
    }
  } else {
    return BOUNDS_EMPTY;
  }
  return mParallax != Vec2(1) || layer.repeatsX || layer.repeatsY ? BOUNDS_GLOBAL : BOUNDS_OK;
}

// Parallax is applied while drawing, so it never lags behind a camera, and works with several
// cameras.
void MOAITileMapLayer::ApplyParallax() const {
  USDrawBuffer& buffer = USDrawBuffer::Get();
  const std::optional<Rect> view = tuff::FindViewArea(buffer.GetWorldToClip(), kFarthestView);
  if (!view) return;
  const Vec2 shift = (1.f - mParallax) * (view->Center() - mMap->parallaxOrigin);
  tuff::Affine3D world = buffer.GetState().world;
  world.origin = buffer.Snap(world.origin + Vec3(shift, 0));
  buffer.SetWorld(world);
}

void MOAITileMapLayer::Draw() {
  const tiled::MapLayer& layer = GetData();
  if (!mTiles || !mTiles->BindWithOverrides(nullptr, GetShader())) return;
  LoadGfxState();
  if (mParallax != Vec2(1)) ApplyParallax();
  const USDrawBuffer& buffer = USDrawBuffer::Get();
  if (!buffer.GetState().world.Inverse()) return;
  const std::optional<Rect> view = tuff::FindViewArea(buffer.GetModelToClip(), kFarthestView);
  if (!view) return;
  if (layer.kind == tiled::LayerKind::Tiles && GetGrid()) DrawTiles(*GetGrid(), *view);
  if (layer.kind == tiled::LayerKind::Objects) DrawObjects(*view);
  if (layer.image) DrawImage(*layer.image, *view);
}

void MOAITileMapLayer::DrawTiles(MOAIGrid& grid, const Rect& view) {
  if (mCheckedGrid != &grid || mCheckedVersion != grid.GetGridVersion()) {
    mCheckedGrid = &grid;
    mCheckedVersion = grid.GetGridVersion();
    mPlainDeck = mTiles->FindPlainDeck(grid.GetTiles());
  }
  if (mPlainDeck) {
    USDrawBuffer::Get().SetTexture(mPlainDeck->GetTexture());
    return mPainter.Draw({grid, *mPlainDeck, nullptr});
  }
  const tiled::MapGeometry& geometry = mMap->geometry;
  geometry.ForEachCell(Widen(view, mMap->overhang), [&](tuff::Cell cell) {
    const uint32_t index = grid.GetTile(geometry.ToGrid(cell));
    if (tuff::IsDrawn(index)) mTiles->DrawInCell(index, geometry.GetCorner(cell));
  });
}

void MOAITileMapLayer::DrawObjects(const Rect& view) const {
  USDrawBuffer& buffer = USDrawBuffer::Get();
  const tuff::Color pen = buffer.GetState().penColor;
  for (const uint32_t number : GetData().drawOrder) {
    const tiled::MapObject& object = GetData().objects[number];
    if (!BoundsOfTileObject(object).Touches(view)) continue;
    buffer.SetPenColor(pen * object.opacity);
    mTiles->DrawObject(object);
  }
}

void MOAITileMapLayer::DrawImage(size_t image, const Rect& view) const {
  const Vec2 size(mMap->images[image].size);
  const Rect rect = GetImageRect(image);
  tuff::GridLayout copies;
  copies.width = copies.height = 1;
  copies.cellSize = copies.tileSize = size;
  copies.tileOffset = {rect.xMin, rect.yMin};
  copies.repeatX = GetData().repeatsX;
  copies.repeatY = GetData().repeatsY;
  const Vec2 half = size / 2.f;
  const tuff::CellRange cells = copies.FindTileCenters(
      {view.xMin - half.x, view.yMin - half.y, view.xMax + half.x, view.yMax + half.y});
  if (cells.Count() > tuff::GridPainter::kMaxRepeatedCells) return;
  const MOAITileMapDeck::Piece piece = mTiles->MakePiece({image, Vec2(0), size});
  for (int64_t y = cells.first.y; y <= cells.last.y; ++y) {
    for (int64_t x = cells.first.x; x <= cells.last.x; ++x) {
      mTiles->DrawPiece(piece, copies.GetTileCenter({x, y}));
    }
  }
}

void MOAITileMapLayer::RegisterLuaClass(USLuaState& state) {
  MOAIProp2D::RegisterLuaClass(state);
  state.RefuseNew();
}

void MOAITileMapLayer::RegisterLuaFuncs(USLuaState& state) {
  using Self = MOAITileMapLayer&;
  MOAIProp2D::RegisterLuaFuncs(state);
  state.Method("getKind", R"(Returns "tiles", "objects", "image" or "group".)", [](Self self) {
    constexpr std::array<std::string_view, 4> kNames{"tiles", "objects", "image", "group"};
    return kNames[static_cast<size_t>(self.GetData().kind)];
  });
  state.Method("getName", "Returns its name in Tiled.",
               [](Self self) { return self.GetData().name; });
  state.Method(
      "getProperties", "Returns a new table of its properties, and its class.", [](Self self) {
        return std::pair(tiled::PropertyTable{&self.GetData().properties}, self.GetData().type);
      });
}
