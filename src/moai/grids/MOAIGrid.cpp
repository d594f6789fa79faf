#include "moai/grids/MOAIGrid.h"

MOAIGrid::MOAIGrid() { RTTI_SINGLE(MOAIGridSpace) }

void MOAIGrid::ResetCells(size_t count) { USReserve(mTiles, count); }

void MOAIGrid::RegisterLuaFuncs(USLuaState& state) {
  using Self = MOAIGrid&;
  MOAIGridSpace::RegisterLuaFuncs(state);
  state.Method(
      "getTile", "Returns a cell's index, flags included; 0 outside the grid.",
      [](Self self, int x, int y) { return self.GetTile(ScriptCell(x, y)); }, "xTile", "yTile");
  state.Method(
      "setTile", "Sets a cell's index, flags included.",
      [](Self self, int x, int y, uint32_t index) { self.SetTile(ScriptCell(x, y), index); },
      "xTile", "yTile", "value");
  state.Method(
      "setRow", "Sets a row's indices, from the first column on.",
      [](Self self, int row, USLuaArgs values) { self.WriteRow(self.mTiles, row, values); }, "row",
      "values");
  state.Method<&MOAIGrid::Fill>("fill", "Sets every cell's index.", "value");
  state.Method(
      "getTileFlags", "Returns the bits of a cell's index that are in the mask.",
      [](Self self, int x, int y, uint32_t mask) { return self.GetTile(ScriptCell(x, y)) & mask; },
      "xTile", "yTile", "mask");
  state.Method(
      "setTileFlags", "Sets bits of a cell's index.",
      [](Self self, int x, int y, uint32_t mask) {
        self.SetTile(ScriptCell(x, y), self.GetTile(ScriptCell(x, y)) | mask);
      },
      "xTile", "yTile", "mask");
  state.Method(
      "clearTileFlags", "Clears bits of a cell's index.",
      [](Self self, int x, int y, uint32_t mask) {
        self.SetTile(ScriptCell(x, y), self.GetTile(ScriptCell(x, y)) & ~mask);
      },
      "xTile", "yTile", "mask");
  state.Method(
      "toggleTileFlags", "Inverts bits of a cell's index.",
      [](Self self, int x, int y, uint32_t mask) {
        self.SetTile(ScriptCell(x, y), self.GetTile(ScriptCell(x, y)) ^ mask);
      },
      "xTile", "yTile", "mask");
}
