#include "moai/grids/MOAIGrid.h"

#include <bit>
#include <cstring>

#include "moai/data/MOAIStream.h"
#include "moai/files/Codec.h"

static_assert(std::endian::native == std::endian::little, "tiles are saved as they lie in memory");

MOAIGrid::MOAIGrid() { RTTI_SINGLE(MOAIGridSpace) }

void MOAIGrid::ResetCells(size_t count) { USReserve(mTiles, count); }

std::string_view MOAIGrid::GetTileBytes() const {
  return {reinterpret_cast<const char*>(mTiles.data()), mTiles.size() * sizeof(uint32_t)};
}

size_t MOAIGrid::StreamTilesIn(MOAIStream& stream) {
  if (mTiles.empty()) return 0;
  MarkGridEdited();
  return stream.Read(mTiles.data(), GetTileBytes().size());
}

size_t MOAIGrid::StreamTilesOut(MOAIStream& stream) const {
  return mTiles.empty() ? 0 : stream.Write(GetTileBytes());
}

void MOAIGrid::SerializeIn(USLuaState& state, USLuaDeserializer& serializer) {
  MOAIGridSpace::SerializeIn(state, serializer);
  if (mTiles.empty()) return;
  const size_t size = GetTileBytes().size();
  const tuff::Converted packed = tuff::Base64Decode(state.GetField<std::string>(-1, "mData", ""));
  const std::string bytes = tuff::Inflate(packed.bytes).bytes;
  if (bytes.size() < size) {
    USWarn<"grid.tilesMissing", "the saved grid has {} of its {} tiles">(
        bytes.size() / sizeof(uint32_t), mTiles.size());
  }
  std::memcpy(mTiles.data(), bytes.data(), std::min(bytes.size(), size));
}

void MOAIGrid::SerializeOut(USLuaState& state, USLuaSerializer& serializer) {
  MOAIGridSpace::SerializeOut(state, serializer);
  const tuff::Converted text = tuff::Base64Encode(tuff::Deflate(GetTileBytes()).bytes);
  if (!text.status)
    USWarn<"grid.saveFailed", "cannot save the grid's tiles: {}">(text.status.GetReason());
  state.SetField(-1, "mData", text.bytes);
}

void MOAIGrid::RegisterLuaFuncs(USLuaState& state) {
  using Self = MOAIGrid&;
  using Tiles = Cells<MOAIGrid, uint32_t, &MOAIGrid::mTiles>;
  MOAIGridSpace::RegisterLuaFuncs(state);
  state.Method<&Tiles::Get>("getTile",
                            "Returns a cell's index, flags included; 0 outside the grid.", "xTile",
                            "yTile", kUSLuaLeaf);
  state.Method<&Tiles::Set>("setTile", "Sets a cell's index, flags included.", "xTile", "yTile",
                            "value", kUSLuaLeaf);
  state.Method<&Tiles::SetRow>("setRow", "Sets a row's indices, from the first column on.", "row",
                               "values");
  state.Method<&Tiles::Fill>("fill", "Sets every cell's index.", "value", kUSLuaLeaf);
  state.Method(
      "getTileFlags", "Returns the bits of a cell's index that are in the mask.",
      [](Self self, int x, int y, uint32_t mask) { return Tiles::Get(self, x, y) & mask; }, "xTile",
      "yTile", "mask", kUSLuaLeaf);
  state.Method(
      "setTileFlags", "Sets bits of a cell's index.",
      [](Self self, int x, int y, uint32_t mask) {
        Tiles::Set(self, x, y, Tiles::Get(self, x, y) | mask);
      },
      "xTile", "yTile", "mask", kUSLuaLeaf);
  state.Method(
      "clearTileFlags", "Clears bits of a cell's index.",
      [](Self self, int x, int y, uint32_t mask) {
        Tiles::Set(self, x, y, Tiles::Get(self, x, y) & ~mask);
      },
      "xTile", "yTile", "mask", kUSLuaLeaf);
  state.Method(
      "toggleTileFlags", "Inverts bits of a cell's index.",
      [](Self self, int x, int y, uint32_t mask) {
        Tiles::Set(self, x, y, Tiles::Get(self, x, y) ^ mask);
      },
      "xTile", "yTile", "mask", kUSLuaLeaf);
  state.Method<&MOAIGrid::StreamTilesIn>(
      "streamTilesIn", "Reads every index, 32 bits each, and returns the bytes read.", "stream");
  state.Method<&MOAIGrid::StreamTilesOut>(
      "streamTilesOut", "Writes every index, 32 bits each, and returns the bytes written.",
      "stream");
}
