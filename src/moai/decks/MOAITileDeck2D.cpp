#include "moai/decks/MOAITileDeck2D.h"

#include "moai/decks/QuadBindings.h"
#include "moai/gfx/USDrawBuffer.h"

using tuff::DeckQuad;
using tuff::Vec2;

namespace {

// Larger sheets compute each tile as it is drawn.
constexpr size_t kMaxTabledTiles = 1 << 14;

}  // namespace

MOAITileDeck2D::MOAITileDeck2D() {
  RTTI_BEGIN
  RTTI_EXTEND(MOAIDeck)
  RTTI_EXTEND(MOAIGridSpace)
  RTTI_END
  EnableFastPaths();
  mItem.quad.uvs = tuff::TexturedQuad::CornersOf(DeckQuad::kUnitRect);
}

DeckQuad MOAITileDeck2D::MakeTile(int64_t address) const {
  const tuff::GridLayout& sheet = GetLayout();
  const Vec2 center = sheet.GetTileCenter(sheet.GetCell(address));
  DeckQuad tile = mItem;
  for (Vec2& uv : tile.quad.uvs) uv = center + Vec2(uv.x, -uv.y) * sheet.tileSize;
  return tile;
}

void MOAITileDeck2D::Draw(uint32_t item, tuff::Vec3 offset, Vec2 scale) {
  if (GetLayout().CountCells() == 0) return;
  const DeckQuad* tile = FindQuad(item);
  USDrawBuffer::Get().DrawQuad(tile ? tile->quad : MakeTile(int64_t{item} - 1).quad, offset, scale);
}

tuff::Box MOAITileDeck2D::GetBounds(uint32_t /*item*/) {
  return GetLayout().CountCells() != 0 ? tuff::Box::Of(mItem.bounds) : tuff::Box{};
}

std::span<const DeckQuad> MOAITileDeck2D::BuildQuadTable() {
  const size_t count = GetLayout().CountCells();
  // A table would bypass a subclass's overrides.
  if (!HasFastPaths() || count > kMaxTabledTiles) return {};
  mTiles.resize(count);
  for (size_t i = 0; i < count; ++i) mTiles[i] = MakeTile(static_cast<int64_t>(i));
  return mTiles;
}

void MOAITileDeck2D::SetSheet(size_t columns, size_t rows, std::optional<float> cellWidth,
                              std::optional<float> cellHeight, float xOffset, float yOffset,
                              std::optional<float> tileWidth, std::optional<float> tileHeight) {
  const auto share = [](size_t count) {
    return 1 / static_cast<float>(std::max<size_t>(count, 1));
  };
  SetSize(columns, rows, cellWidth.value_or(share(columns)), cellHeight.value_or(share(rows)),
          xOffset, yOffset, tileWidth, tileHeight);
}

void MOAITileDeck2D::SerializeIn(USLuaState& state, USLuaDeserializer& serializer) {
  MOAIGridSpace::SerializeIn(state, serializer);
  const auto id = state.GetField<uint32_t>(-1, "mTexture", 0);
  SetTexture(USCast<MOAIGfxState>(serializer.MemberIDToObject(id)));
}

void MOAITileDeck2D::SerializeOut(USLuaState& state, USLuaSerializer& serializer) {
  MOAIGridSpace::SerializeOut(state, serializer);
  state.SetField(-1, "mTexture", serializer.AffirmMemberID(GetTexture()));
}

void MOAITileDeck2D::RegisterLuaFuncs(USLuaState& state) {
  MOAIDeck::RegisterLuaFuncs(state);
  MOAIGridSpace::RegisterLuaFuncs(state);
  state.Method<&MOAITileDeck2D::SetSheet>(
      "setSize", "Divides the texture into columns and rows; the rest is in UV units.", "width",
      "height", Opt("cellWidth"), Opt("cellHeight"), Opt("xOff", 0), Opt("yOff", 0),
      Opt("tileWidth"), Opt("tileHeight"), kUSLuaLeaf);
  tuff::QuadBindings<MOAITileDeck2D>::Register(state);
}
