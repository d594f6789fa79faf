#include "moai/content/MapData.h"

#include "moai/decks/DeckQuad.h"

namespace tuff::tiled {

// NOLINTNEXTLINE(misc-no-recursion): as deep as the parsers allow
size_t WeighProperties(const Properties& properties) {
  size_t bytes = 0;
  for (const SjsonValue& value : properties) {
    bytes += sizeof value + value.key.size() + value.text.size() + WeighProperties(value.items);
  }
  return bytes;
}

float FindSortOffset(const Properties& properties) {
  double offset = 0;
  for (const SjsonValue& value : properties) {
    if (value.kind == SjsonValue::Kind::Number && value.key == "sortY") offset = value.number;
  }
  return static_cast<float>(std::clamp(offset, -Fields::kMaxCoordinate, Fields::kMaxCoordinate));
}

size_t MapObject::Weigh() const {
  return sizeof *this + points.size() * sizeof(Vec2) + name.size() + type.size() +
         (text ? text->text.size() : 0) + WeighProperties(properties);
}

Rect MapObject::GetDrawnBounds() const {
  const Vec2 half = size / 2.f;
  Rect bounds = placement.TransformRect({-half.x, -half.y, half.x, half.y});
  if (entity) {
    for (const Patch& patch : entity->patches) bounds.Grow(patch.clip.value_or(patch.place));
  }
  return bounds;
}

const Tile* Tileset::FindTile(uint32_t id) const {
  const auto found = tiles->find(id);
  return found == tiles->end() ? nullptr : &found->second;
}

std::optional<TilePicture> Tileset::FindPicture(uint32_t id) const {
  if (!sheet) {
    const Tile* tile = FindTile(id);
    return tile ? tile->picture : std::nullopt;
  }
  if (int64_t{id} >= int64_t{sheetTiles.x} * sheetTiles.y) return std::nullopt;
  const glm::ivec2 place(int64_t{id} % sheetTiles.x, int64_t{id} / sheetTiles.x);
  return TilePicture{*sheet, place * (tileSize + spacing) + margin, tileSize};
}

Vec2 Tileset::Fit(Vec2 picture, Vec2 box) const {
  return keepsAspect ? picture * std::min(box.x / picture.x, box.y / picture.y) : box;
}

const Tileset* MapData::FindTileset(uint32_t index) const {
  const auto after =
      std::upper_bound(tilesets.begin(), tilesets.end(), GidOf(index),
                       [](uint32_t gid, const Tileset& each) { return gid < each.firstGid; });
  return after == tilesets.begin() ? nullptr : &*(after - 1);
}

const Tile* MapData::FindTile(uint32_t index) const {
  const Tileset* tileset = FindTileset(index);
  return tileset ? tileset->FindTile(GidOf(index) - tileset->firstGid) : nullptr;
}

std::optional<TilePicture> MapData::FindPicture(uint32_t index) const {
  const Tileset* tileset = FindTileset(index);
  return tileset ? tileset->FindPicture(GidOf(index) - tileset->firstGid) : std::nullopt;
}

Affine3D MapData::PlaceInCell(uint32_t index, Vec2 size) const {
  const Tileset* tileset = FindTileset(index);
  if (!tileset) return {};
  Vec2 box = tileset->fillsCell ? Vec2(geometry.tileSize) : size;
  const Vec2 scale = tileset->Fit(size, box) / size;
  const bool isDiagonal = (index & kTileDiagonal) != 0;
  Affine3D turn = Affine3D::Scale({FlipScale(index), 1});
  if (geometry.orientation == Orientation::Hexagonal) {
    const float degrees = (isDiagonal ? 60.f : 0.f) + ((index & kTileTurn120) != 0 ? 120.f : 0.f);
    turn = Affine3D::RotationZ(-degrees) * turn;
  } else if (isDiagonal) {
    turn = turn * Affine3D{.x = {0, -1, 0}, .y = {-1, 0, 0}};
    std::swap(box.x, box.y);
  }
  return Affine3D::Translation({box / 2.f + tileset->offset * scale, 0}) * turn *
         Affine3D::Scale({scale, 1});
}

Affine3D MapData::PlaceInObject(const MapObject& object, Vec2 size) const {
  const Tileset* tileset = FindTileset(object.index);
  const Vec2 drawn = tileset ? tileset->Fit(size, object.size) : object.size;
  return object.placement * Affine3D::Scale({drawn / size * FlipScale(object.index), 1});
}

void MapData::MoveTo(Vec2 place) {
  origin = place;
  for (MapLayer& layer : layers) {
    if (!layer.parent) layer.offset += place;
    layer.worldOffset += place;
  }
}

Rect MapData::GetBounds() const {
  const Rect own = geometry.GetBounds();
  return {origin.x, origin.y, origin.x + own.xMax, origin.y + own.yMax};
}

std::optional<size_t> MapData::FindLayer(std::string_view layerName) const {
  for (size_t i = 0; i < layers.size(); ++i) {
    if (layers[i].name == layerName) return i;
  }
  return std::nullopt;
}

}  // namespace tuff::tiled
