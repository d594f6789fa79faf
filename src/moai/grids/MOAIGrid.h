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
    const auto address = static_cast<uint32_t>(GetLayout().GetAddress(cell));
    if (std::exchange(values[address], value) != value) MarkCellEdited(address);
  }

  // These have the form of bindings. `kValues` is one of the grid's arrays.
  template <class Grid, class T, std::vector<T> Grid::*kValues>
  struct Cells {
    static T Get(Grid& grid, int x, int y) { return grid.Read(grid.*kValues, ScriptCell(x, y)); }
    static void Set(Grid& grid, int x, int y, T value) {
      grid.Write(grid.*kValues, ScriptCell(x, y), value);
    }
    static void SetRow(Grid& grid, int row, USLuaArgs values) {
      for (int i = 0; i < values.count; ++i) Set(grid, i + 1, row, values.GetNumber<T>(i, 0));
    }
    static void Fill(Grid& grid, T value) {
      std::ranges::fill(grid.*kValues, value);
      grid.MarkGridEdited();
    }
  };

 private:
  std::string_view GetTileBytes() const;

  std::vector<uint32_t> mTiles;
};
