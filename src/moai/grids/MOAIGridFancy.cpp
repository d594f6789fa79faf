#include "moai/grids/MOAIGridFancy.h"

MOAIGridFancy::MOAIGridFancy() { RTTI_SINGLE(MOAIGrid) }

void MOAIGridFancy::ResetCells(size_t count) {
  USCheckAllocation(static_cast<double>(count), 2 * sizeof(uint32_t) + 2 * sizeof(float));
  MOAIGrid::ResetCells(count);
  mPaletteNumbers = std::vector<uint32_t>(count);
  mAlphas = std::vector<float>(count, 1);
  mScales = std::vector<float>(count, 1);
  mPalette.clear();
  mScaleLimit = 1;
}

tuff::Color MOAIGridFancy::GetTint(tuff::Cell cell) const {
  tuff::Color tint = GetPalette(Read(mPaletteNumbers, cell));
  tint.a *= Read(mAlphas, cell);
  return tint;
}

tuff::Color MOAIGridFancy::GetPalette(uint32_t number) const {
  const auto entry = mPalette.find(number);
  return entry != mPalette.end() ? entry->second : tuff::Color(1);
}

void MOAIGridFancy::SetPalette(int number, float r, float g, float b, float a) {
  if (number < 1) USRefuse<"grid.index", "index {} is below 1", USLogId::IndexOutOfRange>(number);
  mPalette[static_cast<uint32_t>(number)] = {r, g, b, a};
  MarkGridEdited();
}

void MOAIGridFancy::RegisterLuaFuncs(USLuaState& state) {
  using Self = MOAIGridFancy&;
  using Colors = Cells<MOAIGridFancy, uint32_t, &MOAIGridFancy::mPaletteNumbers>;
  using Alphas = Cells<MOAIGridFancy, float, &MOAIGridFancy::mAlphas>;
  using Scales = Cells<MOAIGridFancy, float, &MOAIGridFancy::mScales>;
  MOAIGrid::RegisterLuaFuncs(state);
  state.Method<&MOAIGridFancy::GetPalette>("getPalette", "Returns a palette colour.", "index");
  state.Method<&MOAIGridFancy::SetPalette>("setPalette", "Sets a palette colour.", "index", "r",
                                           "g", "b", Opt("a", 1), kUSLuaLeaf);

  state.Method<&Colors::Get>("getColor", "Returns a cell's palette number.", "xTile", "yTile",
                             kUSLuaLeaf);
  state.Method<&Colors::Set>("setColor", "Sets a cell's palette number; 0 means no tint.", "xTile",
                             "yTile", "value", kUSLuaLeaf);
  state.Method<&Colors::SetRow>(
      "setRowColor", "Sets a row's palette numbers, from the first column on.", "row", "values");
  state.Method<&Colors::Fill>("fillColor", "Sets every cell's palette number.", "value",
                              kUSLuaLeaf);

  state.Method<&Alphas::Get>("getAlpha", "Returns a cell's alpha.", "xTile", "yTile", kUSLuaLeaf);
  state.Method<&Alphas::Set>("setAlpha", "Sets a cell's alpha.", "xTile", "yTile", "value",
                             kUSLuaLeaf);
  state.Method<&Alphas::SetRow>("setRowAlpha", "Sets a row's alphas, from the first column on.",
                                "row", "values");
  state.Method<&Alphas::Fill>("fillAlpha", "Sets every cell's alpha.", "value", kUSLuaLeaf);

  state.Method<&Scales::Get>("getScale", "Returns a cell's scale.", "xTile", "yTile", kUSLuaLeaf);
  state.Method(
      "setScale", "Scales a cell's tile about its centre.",
      [](Self self, int x, int y, float scale) {
        Scales::Set(self, x, y, scale);
        self.NoteScale(scale);
      },
      "xTile", "yTile", "value", kUSLuaLeaf);
  state.Method(
      "setRowScale", "Sets a row's scales, from the first column on.",
      [](Self self, int row, USLuaArgs values) {
        Scales::SetRow(self, row, values);
        for (int i = 0; i < values.count; ++i) self.NoteScale(Scales::Get(self, i + 1, row));
      },
      "row", "values");
  state.Method(
      "fillScale", "Sets every cell's scale.",
      [](Self self, float scale) {
        Scales::Fill(self, scale);
        self.mScaleLimit = 1;
        self.NoteScale(scale);
      },
      "value", kUSLuaLeaf);
}
