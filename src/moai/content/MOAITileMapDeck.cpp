#include "moai/content/MOAITileMapDeck.h"

#include "moai/content/ContentTextures.h"
#include "moai/decks/GridPainter.h"
#include "moai/gfx/DrawBudget.h"
#include "moai/gfx/USDrawBuffer.h"

using tuff::Vec2;
using tuff::Vec3;
namespace tiled = tuff::tiled;

namespace {

constexpr uint32_t kCachedPieceBits = 12;
// Bounds the memory of all plain decks together.
constexpr uint32_t kMaxPlainGid = 1U << 18U;

void TransformQuad(const tuff::Affine3D& matrix, tuff::TexturedQuad& quad) {
  for (Vec2& position : quad.positions) position = matrix.TransformPoint(position);
}

// The quad must be upright. Returns false if nothing is left of it.
bool ClipQuad(tuff::TexturedQuad& quad, Vec2 low, Vec2 high) {
  const Vec2 from = quad.positions[0];
  const Vec2 extent = quad.positions[2] - from;
  const Vec2 fromUV = quad.uvs[0];
  const Vec2 extentUV = quad.uvs[2] - fromUV;
  for (size_t i = 0; i < quad.positions.size(); ++i) {
    const Vec2 clipped = glm::clamp(quad.positions[i], low, high);
    if (clipped != quad.positions[i]) quad.uvs[i] = fromUV + (clipped - from) / extent * extentUV;
    quad.positions[i] = clipped;
  }
  return quad.positions[0].x != quad.positions[2].x && quad.positions[0].y != quad.positions[2].y;
}

// The number of gids from the tileset's first that its plain deck has; 0 if it can have none.
uint32_t CountPlainTiles(const tiled::MapData& map, const tiled::Tileset& tileset) {
  if (map.geometry.orientation != tiled::Orientation::Orthogonal || !tileset.sheet ||
      tileset.offset != Vec2(0)) {
    return 0;
  }
  const int64_t end = &tileset == &map.tilesets.back()
                          ? kMaxPlainGid
                          : std::min((&tileset + 1)->firstGid, kMaxPlainGid);
  const int64_t inSheet = int64_t{tileset.sheetTiles.x} * tileset.sheetTiles.y;
  return static_cast<uint32_t>(std::clamp<int64_t>(end - tileset.firstGid, 0, inSheet));
}

}  // namespace

MOAITileMapDeck::MOAITileMapDeck() : mMap(std::make_shared<tiled::MapData>()) {
  RTTI_SINGLE(MOAIDeck)
}

void MOAITileMapDeck::RegisterLuaClass(USLuaState& state) {
  MOAIDeck::RegisterLuaClass(state);
  state.RefuseNew();
}

void MOAITileMapDeck::SetMap(std::shared_ptr<const tiled::MapData> map,
                             const std::vector<MOAITexture*>& textures) {
  mMap = std::move(map);
  mTextures.resize(textures.size());
  for (size_t i = 0; i < textures.size(); ++i) mTextures[i].Set(*this, textures[i]);
  mPlainDecks.clear();
  mCellPieces.clear();
  MarkEdited();
}

void MOAITileMapDeck::Advance(float seconds) {
  constexpr double kLongest = 1e12;
  if (seconds > 0) mSeconds = std::min(mSeconds + seconds, kLongest);
  mMilliseconds = std::llround(mSeconds * 1000);
}

MOAITileMapDeck::Shown MOAITileMapDeck::FindShown(uint32_t index) const {
  const tiled::Tile* tile = mMap->FindTile(index);
  const int64_t length = tile && !tile->frames.empty() ? tile->frames.back().endMilliseconds : 0;
  if (length == 0) return {mMap->FindPicture(index)};
  const int64_t time = mMilliseconds % length;
  const auto frame = std::upper_bound(
      tile->frames.begin(), tile->frames.end(), time,
      [](int64_t now, const tiled::TileFrame& each) { return now < each.endMilliseconds; });
  return {mMap->FindTileset(index)->FindPicture(frame->id),
          mMilliseconds - time + frame->endMilliseconds};
}

MOAITileMapDeck::Piece MOAITileMapDeck::MakePiece(const tiled::TilePicture& picture) const {
  const Vec2 half = picture.size / 2.f;
  return {{tuff::TexturedQuad::CornersOf({-half.x, -half.y, half.x, half.y}),
           tuff::FindUVs(picture.corner, picture.size, mMap->images[picture.image].size)},
          picture.image};
}

void MOAITileMapDeck::DrawPiece(const Piece& piece, Vec2 offset,
                                const std::optional<tuff::Rect>& clip) {
  USDrawBuffer& buffer = USDrawBuffer::Get();
  buffer.SetTexture(FindTexture(piece.image));
  if (!clip) return buffer.DrawQuad(piece.quad, Vec3(offset, 0));
  tuff::TexturedQuad quad = piece.quad;
  if (ClipQuad(quad, Vec2(clip->xMin, clip->yMin) - offset,
               Vec2(clip->xMax, clip->yMax) - offset)) {
    buffer.DrawQuad(quad, Vec3(offset, 0));
  }
}

void MOAITileMapDeck::DrawPatch(const tiled::Patch& patch, const tuff::Rect& view) {
  const Vec2 size(patch.place.Width(), patch.place.Height());
  if (size.x == 0 || size.y == 0) return;
  tuff::GridLayout copies;
  copies.width = copies.height = 1;
  copies.cellSize = copies.tileSize = size;
  copies.tileOffset = {patch.place.xMin, patch.place.yMin};
  copies.repeatX = patch.repeatsX;
  copies.repeatY = patch.repeatsY;
  const Vec2 half = size / 2.f;
  const tuff::Rect area = patch.clip ? view.Clipped(*patch.clip) : view;
  const tuff::CellRange cells = copies.FindTileCenters(
      {area.xMin - half.x, area.yMin - half.y, area.xMax + half.x, area.yMax + half.y});
  if (cells.Count() > tuff::GridPainter::kMaxRepeatedCells) return;
  if (!tuff::DrawBudget::Spend(static_cast<size_t>(cells.Count()))) return;
  Piece piece = MakePiece(patch.picture);
  piece.quad.positions = tuff::TexturedQuad::CornersOf({-half.x, -half.y, half.x, half.y});
  for (int64_t y = cells.first.y; y <= cells.last.y; ++y) {
    for (int64_t x = cells.first.x; x <= cells.last.x; ++x) {
      DrawPiece(piece, copies.GetTileCenter({x, y}), patch.clip);
    }
  }
}

void MOAITileMapDeck::Draw(uint32_t item, Vec3 offset, Vec2 scale) {
  const std::optional<tiled::TilePicture> picture = FindShown(item).picture;
  if (!picture) return;
  USDrawBuffer& buffer = USDrawBuffer::Get();
  buffer.SetTexture(FindTexture(picture->image));
  buffer.DrawQuad(MakePiece(*picture).quad, offset, scale);
}

const MOAITileMapDeck::CachedPiece& MOAITileMapDeck::FindCellPiece(uint32_t index) {
  constexpr uint32_t kGoldenRatio = 0x9e3779b1;
  mCellPieces.resize(size_t{1} << kCachedPieceBits);
  CachedPiece& cached = mCellPieces[index * kGoldenRatio >> (32 - kCachedPieceBits)];
  if (cached.index != index || cached.untilMilliseconds <= mMilliseconds) {
    const Shown shown = FindShown(index);
    const tiled::Tile* tile = mMap->FindTile(index);
    cached = {index, shown.untilMilliseconds, std::nullopt, tile ? tile->sortOffset : 0};
    if (shown.picture) {
      cached.piece = MakePiece(*shown.picture);
      TransformQuad(mMap->PlaceInCell(index, shown.picture->size), cached.piece->quad);
    }
  }
  return cached;
}

void MOAITileMapDeck::DrawInCell(uint32_t index, Vec2 cellCorner,
                                 const std::optional<tuff::Rect>& clip) {
  const CachedPiece& cached = FindCellPiece(index);
  if (cached.piece) DrawPiece(*cached.piece, cellCorner, clip);
}

void MOAITileMapDeck::DrawObject(const tiled::MapObject& object) {
  const std::optional<tiled::TilePicture> picture = FindShown(object.index).picture;
  if (!picture) return;
  Piece piece = MakePiece(*picture);
  TransformQuad(mMap->PlaceInObject(object, picture->size), piece.quad);
  DrawPiece(piece, Vec2(0), std::nullopt);
}

tuff::Box MOAITileMapDeck::GetBounds(uint32_t item) {
  const std::optional<tiled::TilePicture> picture = mMap->FindPicture(item);
  return picture ? tuff::Box::Of(tuff::BoundsOf(MakePiece(*picture).quad.positions)) : tuff::Box{};
}

Vec2 MOAITileMapDeck::ComputeReach() { return Vec2(mMap->geometry.tileSize) + mMap->overhang; }

MOAIGfxQuadDeck2D* MOAITileMapDeck::FindPlainDeck(std::span<const uint32_t> indices,
                                                  glm::ivec2 cellSize) {
  const auto first = std::find_if(indices.begin(), indices.end(), tuff::IsDrawn);
  const tiled::Tileset* tileset = first != indices.end() ? mMap->FindTileset(*first) : nullptr;
  if (!tileset || tileset->tileSize != cellSize) return nullptr;
  std::vector<bool> isStill(CountPlainTiles(*mMap, *tileset), true);
  for (const auto& [id, tile] : *tileset->tiles) {
    if (id < isStill.size()) isStill[id] = tile.frames.empty();
  }
  const bool arePlain = std::all_of(first, indices.end(), [&](uint32_t index) {
    // The flags of a rotated tile put the id out of range.
    const uint32_t id = (index & ~tuff::kTileXYFlip) - tileset->firstGid;
    return !tuff::IsDrawn(index) || (id < isStill.size() && isStill[id]);
  });
  return arePlain ? AffirmPlainDeck(*tileset) : nullptr;
}

MOAIGfxQuadDeck2D* MOAITileMapDeck::AffirmPlainDeck(const tiled::Tileset& tileset) {
  USLuaMember<MOAIGfxQuadDeck2D>& deck = mPlainDecks[&tileset];
  if (deck) return deck;
  deck.Set(*this, USNew<MOAIGfxQuadDeck2D>());
  const uint32_t count = CountPlainTiles(*mMap, tileset);
  deck->Reserve(count);
  for (uint32_t id = 0; id < count; ++id) {
    const std::optional<tiled::TilePicture> picture = tileset.FindPicture(id);
    if (!picture) continue;
    const Piece piece = MakePiece(*picture);
    deck->SetTexture(FindTexture(piece.image));
    // A deck wraps its items, so it needs no room for the gids before the tileset's.
    deck->SetUVs(static_cast<int>(WrapSlot(tileset.firstGid + id, count)) + 1, piece.quad.uvs);
  }
  return deck;
}
