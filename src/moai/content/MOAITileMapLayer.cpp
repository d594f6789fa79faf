#include "moai/content/MOAITileMapLayer.h"

#include "moai/scene/MOAIPartition.h"

using tuff::Rect;
using tuff::Vec2;
namespace tiled = tuff::tiled;

namespace {

std::shared_ptr<const tiled::MapData> MakeMapOfOneLayer(tiled::MapLayer layer) {
  auto map = std::make_shared<tiled::MapData>();
  map->layers.push_back(std::move(layer));
  return map;
}

// All colours are premultiplied.
std::pair<tuff::BlendFactor, tuff::BlendFactor> GetBlendFactors(tiled::LayerBlend blend) {
  using enum tuff::BlendFactor;
  constexpr std::array<std::pair<tuff::BlendFactor, tuff::BlendFactor>, 5> kFactors{
      {{One, OneMinusSrcAlpha},
       {One, One},
       {DstColor, OneMinusSrcAlpha},
       {One, OneMinusSrcColor},
       {OneMinusDstColor, OneMinusSrcColor}}};
  return kFactors[static_cast<size_t>(blend)];
}

void FillMapGrid(MOAIGrid& grid, const tiled::MapGeometry& geometry,
                 std::span<const tiled::TileChunk> chunks) {
  tuff::GridLayout layout;
  layout.width = geometry.cells.last.x - geometry.cells.first.x + 1;
  layout.height = geometry.cells.last.y - geometry.cells.first.y + 1;
  layout.cellSize = layout.tileSize = geometry.tileSize;
  grid.Resize(layout);
  for (const tiled::TileChunk& chunk : chunks) {
    auto index = chunk.indices.begin();
    for (int64_t y = chunk.cells.first.y; y <= chunk.cells.last.y; ++y) {
      for (int64_t x = chunk.cells.first.x; x <= chunk.cells.last.x; ++x) {
        grid.SetTile(geometry.ToGrid({x, y}), *index++);
      }
    }
  }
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
  if (layer.blend != before.blend) {
    tuff::RenderState state = GetRenderState();
    const auto [source, destination] = GetBlendFactors(layer.blend);
    state.sourceFactor = source;
    state.destinationFactor = destination;
    SetRenderState(state);
  }
  mParallax = Vec2(1);
  for (std::optional<size_t> above = number; above; above = map->layers[*above].parent) {
    mParallax *= map->layers[*above].parallax;
  }
  mMap = std::move(map);
  mNumber = number;
  mTiles.Set(*this, &deck);
  if (layer.kind == tiled::LayerKind::Tiles) FillGrids();
  mTexts.clear();
  SetMask(CAN_DRAW);
  try {
    SetSortedByY(mIsSortedByY);
  } catch (const USLuaRefusal& refusal) {
    SetSortedByY(false);
    USWarn(refusal.Describe());
  }
}

void MOAITileMapLayer::Retire() {
  tiled::MapLayer nameOnly;
  nameOnly.name = GetData().name;
  mMap = MakeMapOfOneLayer(std::move(nameOnly));
  mNumber = 0;
  SetSortedByY(false);
  LeavePartition();
}

void MOAITileMapLayer::LeavePartition() {
  if (MOAIPartition* partition = GetPartition()) partition->EraseProp(*this);
  UpdateStrips();
}

void MOAITileMapLayer::FillGrids() {
  const tiled::MapLayer& layer = GetData();
  if (!GetGrid()) SetGrid(USNew<MOAIGrid>());
  FillMapGrid(*GetGrid(), layer.geometry, layer.chunks);
  if (!layer.values) return mValues.Set(*this, nullptr);
  if (!mValues) mValues.Set(*this, USNew<MOAIGrid>());
  FillMapGrid(*mValues, layer.geometry, {&layer.values->chunk, 1});
}

void MOAITileMapLayer::SetFont(MOAIFont* font) {
  mFont.Set(*this, font);
  mTexts.clear();
}

void MOAITileMapLayer::SetSortedByY(bool isSorted) {
  const std::vector<tiled::StripPart> parts =
      isSorted ? tiled::CutIntoStrips(*mMap, GetData()) : std::vector<tiled::StripPart>();
  for (MOAITileMapStrip* strip : mStrips) {
    if (strip) strip->Retire();
  }
  mStrips = std::vector<USLuaMember<MOAITileMapStrip>>(parts.size());
  for (size_t i = 0; i < parts.size(); ++i) {
    mStrips[i].Set(*this, USNew<MOAITileMapStrip>());
    mStrips[i]->Show(*this, parts[i]);
  }
  mIsSortedByY = isSorted;
  ScheduleUpdate();
}

void MOAITileMapLayer::UpdateStrips() {
  for (MOAITileMapStrip* strip : mStrips) {
    if (strip) strip->FollowLayer();
  }
}

void MOAITileMapLayer::OnDepNodeUpdate() {
  MOAIProp2D::OnDepNodeUpdate();
  UpdateStrips();
}

MOAIProp::BoundsStatus MOAITileMapLayer::GetLocalFrame(Rect& frame) {
  const tiled::MapLayer& layer = GetData();
  if (layer.kind == tiled::LayerKind::Tiles) {
    frame = layer.clip.value_or(tiled::Widen(layer.geometry.GetBounds(), layer.overhang));
  } else if (layer.fill) {
    frame = layer.geometry.GetBounds();
  } else if (layer.image) {
    frame = layer.image->clip.value_or(layer.image->place);
  } else if (!layer.drawOrder.empty()) {
    frame = layer.objects[layer.drawOrder.front()].GetDrawnBounds();
    for (const uint32_t number : layer.drawOrder)
      frame.Grow(layer.objects[number].GetDrawnBounds());
  } else {
    return BOUNDS_EMPTY;
  }
  const bool isEndless =
      layer.image && !layer.image->clip && (layer.image->repeatsX || layer.image->repeatsY);
  return HasParallax() || isEndless ? BOUNDS_GLOBAL : BOUNDS_OK;
}
