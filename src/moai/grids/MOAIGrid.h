#pragma once

#include <span>
#include <vector>

#include "moai/grids/MOAIGridSpace.h"

class MOAIStream;

// One deck index for each cell.
class MOAIGrid : public MOAIGridSpace {
  DECL_LUA_FACTORY(MOAIGrid)

  MOAIGrid();
  void RegisterLuaFuncs(USLuaState& state) override;
  void SerializeIn(USLuaState& state, USLuaDeserializer& serializer) override;
  void SerializeOut(USLuaState& state, USLuaSerializer& serializer) override;

  // The tiles are in address order, and stay valid until the next resize.
  std::span<const uint32_t> GetTiles() const { return mTiles; }
  // Outside the grid, reads give 0 and writes are dropped.
  uint32_t GetTile(tuff::Cell cell) const { return Read(mTiles, cell); }
  void SetTile(tuff::Cell cell, uint32_t index) { Write(mTiles, cell, index); }
  void Fill(uint32_t index) { WriteAll(mTiles, index); }

  // Both return the number of bytes moved.
  size_t StreamTilesIn(MOAIStream& stream);
  size_t StreamTilesOut(MOAIStream& stream) const;

 protected:
  void ResetCells(size_t count) override;

  // This serves the tiles, and any other array in which a subclass has a value for each cell.
  template <class T>
  T Read(const std::vector<T>& values, tuff::Cell cell) const {
    return GetLayout().Contains(cell) ? values[GetLayout().GetAddress(cell)] : T{};
  }

  template <class T>
  void Write(std::vector<T>& values, tuff::Cell cell, T value) {
    if (!GetLayout().Contains(cell)) return;
    if (std::exchange(values[GetLayout().GetAddress(cell)], value) != value) MarkGridEdited();
  }

  template <class T>
  void WriteRow(std::vector<T>& values, int row, const USLuaArgs& args) {
    for (int i = 0; i < args.count; ++i) {
      Write(values, ScriptCell(i + 1, row), args.GetNumber<T>(i, 0));
    }
  }

  template <class T>
  void WriteAll(std::vector<T>& values, T value) {
    std::fill(values.begin(), values.end(), value);
    MarkGridEdited();
  }

 private:
  std::string_view GetTileBytes() const;

  std::vector<uint32_t> mTiles;
};
