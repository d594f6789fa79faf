#include "moai/content/MOAITileMapStrip.h"

#include <set>

#include "moai/content/MOAITileMapLayer.h"
#include "moai/scene/MOAIPartition.h"

namespace tuff::tiled {
namespace {

constexpr size_t kMaxStrips = size_t{1} << 16U;

void RequireFewStrips(uint64_t count, const MapLayer& layer) {
  if (count <= kMaxStrips) return;
  USRefuse<"map.tooManyToSort", R"(the layer "{}" has {} parts to sort, past the limit of {})">(
      Excerpt(layer.name), count, kMaxStrips);
}

std::vector<StripPart> CutIntoLines(const MapData& map, const MapLayer& layer) {
  const MapGeometry& geometry = layer.geometry;
  if (geometry.cells.IsEmpty()) return {};
  std::set<float> offsets{0};
  for (const Tileset& tileset : map.tilesets) {
    for (const auto& [id, tile] : *tileset.tiles) offsets.insert(tile.sortOffset);
  }
  // Staggered cells may lie one line past the corners.
  const auto [first, last] = geometry.cells;
  const auto [lowest, highest] = std::minmax(
      {FindLineOfCell(geometry, first), FindLineOfCell(geometry, last),
       FindLineOfCell(geometry, {first.x, last.y}), FindLineOfCell(geometry, {last.x, first.y})});
  RequireFewStrips(static_cast<uint64_t>(highest - lowest + 3) * offsets.size(), layer);

  const float pitch = geometry.GetFootPitch();
  const float reach = static_cast<float>(geometry.tileSize.y) + pitch / 2;
  std::vector<StripPart> parts;
  for (int64_t line = highest + 1; line >= lowest - 1; --line) {
    const float foot = geometry.GetFoot(first) + static_cast<float>(line) * pitch;
    StripPart part;
    part.line = line;
    part.bounds = Widen({0, foot - reach, geometry.GetBounds().xMax, foot + reach}, layer.overhang);
    part.cellsBottom = foot - pitch / 2;
    part.cellsTop = foot + pitch / 2;
    for (const float offset : offsets) {
      part.offset = offset;
      part.y = foot + offset;
      parts.push_back(part);
    }
  }
  return parts;
}

}  // namespace

int64_t FindLineOfCell(const MapGeometry& geometry, Cell cell) {
  const float rise = geometry.GetFoot(cell) - geometry.GetFoot(geometry.cells.first);
  return std::llround(rise / geometry.GetFootPitch());
}

std::vector<StripPart> CutIntoStrips(const MapData& map, const MapLayer& layer) {
  if (layer.kind == LayerKind::Tiles) return CutIntoLines(map, layer);
  RequireFewStrips(layer.drawOrder.size(), layer);
  std::vector<StripPart> parts;
  for (const uint32_t number : layer.drawOrder) {
    StripPart& part = parts.emplace_back();
    part.number = number;
    part.bounds = layer.objects[number].GetDrawnBounds();
    part.y = part.bounds.yMin + FindSortOffset(layer.objects[number].properties);
  }
  return parts;
}

}  // namespace tuff::tiled

MOAITileMapStrip::MOAITileMapStrip() { RTTI_SINGLE(MOAIProp2D) }

void MOAITileMapStrip::Show(MOAITileMapLayer& layer, const tuff::tiled::StripPart& part) {
  mLayer = &layer;
  mPart = part;
  SetMask(CAN_DRAW);
  SetLoc(0, part.y);
  SetParent(&layer);
}

void MOAITileMapStrip::FollowLayer() {
  MOAIPartition* partition = mLayer ? mLayer->GetPartition() : nullptr;
  if (partition) {
    if (GetPriority() != mLayer->GetPriority()) SetPriority(mLayer->GetPriority());
    partition->InsertProp(*this);
  } else if (GetPartition()) {
    GetPartition()->EraseProp(*this);
  }
}

void MOAITileMapStrip::Retire() {
  mLayer = nullptr;
  SetParent(nullptr);
  FollowLayer();
}

void MOAITileMapStrip::Draw() {
  // A prop is not told when it is removed from its partition.
  if (!mLayer || mLayer->GetPartition() != GetPartition()) return FollowLayer();
  mLayer->DrawPart(&mPart);
}

MOAIProp::BoundsStatus MOAITileMapStrip::GetLocalFrame(tuff::Rect& frame) {
  frame = mPart.bounds;
  frame.yMin -= mPart.y;
  frame.yMax -= mPart.y;
  return mLayer && mLayer->HasParallax() ? BOUNDS_GLOBAL : BOUNDS_OK;
}

void MOAITileMapStrip::RegisterLuaClass(USLuaState& state) {
  MOAIProp2D::RegisterLuaClass(state);
  state.RefuseNew();
}

void MOAITileMapStrip::RegisterLuaFuncs(USLuaState& state) {
  MOAIProp2D::RegisterLuaFuncs(state);
  state.Method("getLayer", "Returns the layer of which it draws a row or an object, or nil.",
               [](MOAITileMapStrip& self) -> MOAITileMapLayer* { return self.mLayer; });
}
