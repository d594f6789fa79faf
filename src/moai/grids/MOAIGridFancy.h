#pragma once

#include <map>

#include "moai/grids/MOAIGrid.h"

// A grid whose cells also have a palette colour, an alpha and a scale.
class MOAIGridFancy : public MOAIGrid {
  DECL_LUA_FACTORY(MOAIGridFancy)

  MOAIGridFancy();
  void RegisterLuaFuncs(USLuaState& state) override;

  float GetScale(tuff::Cell cell) const { return Read(mScales, cell); }
  // Returns an upper bound of the cells' absolute scales, which is at least 1.
  float GetScaleLimit() const { return mScaleLimit; }
  // Returns the colour that multiplies the prop's.
  tuff::Color GetTint(tuff::Cell cell) const;

  // Numbers count from 1. White for 0 and for an entry that was never set.
  tuff::Color GetPalette(uint32_t number) const;
  void SetPalette(int number, float r, float g, float b, float a);

 protected:
  void ResetCells(size_t count) override;

 private:
  friend struct MOAIObjectState;

  void NoteScale(float scale) {
    if (std::isfinite(scale)) mScaleLimit = std::max(mScaleLimit, std::abs(scale));
  }

  std::vector<uint32_t> mPaletteNumbers;
  std::vector<float> mAlphas;
  std::vector<float> mScales;
  std::map<uint32_t, tuff::Color> mPalette;
  float mScaleLimit = 1;
};
