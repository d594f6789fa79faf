#pragma once

#include "moai/decks/MOAIDeck.h"

// A picture cut into rows and columns, of which only some grow when its prop is scaled up.
class MOAIStretchPatch2D : public MOAIDeck {
  DECL_LUA_FACTORY(MOAIStretchPatch2D)

  MOAIStretchPatch2D();
  void RegisterLuaFuncs(USLuaState& state) override;

  void Draw(uint32_t item, tuff::Vec3 offset, tuff::Vec2 scale) override;
  tuff::Box GetBounds(uint32_t /*item*/) override { return tuff::Box::Of(mRect); }

  void SetRect(float xMin, float yMin, float xMax, float yMax);
  void ReserveUVRects(size_t count);
  void SetUVRect(int slot, float uMin, float vMin, float uMax, float vMax);

 private:
  friend struct MOAIObjectState;

  struct Band {
    float fraction = 0;
    bool stretches = false;
  };

  static auto MeasureBands(std::span<const Band> bands, float size, float worldScale);

  template <auto kBands>
  void SetBand(int slot, float fraction, bool stretches) {
    USSlot(this->*kBands, slot) = {fraction, stretches};
    MarkEdited();
  }

  tuff::Rect mRect;
  std::vector<Band> mColumns;
  std::vector<Band> mRows;
  std::vector<tuff::Rect> mUVRects;
};
