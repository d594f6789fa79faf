#pragma once

#include "moai/decks/MOAIDeck.h"

// Each item is a list of line segments. It draws nothing.
class MOAISurfaceDeck2D : public MOAIDeck {
  DECL_LUA_FACTORY(MOAISurfaceDeck2D)

  struct Surface {
    tuff::Vec2 from{0};
    tuff::Vec2 to{0};
  };

  MOAISurfaceDeck2D();
  void RegisterLuaFuncs(USLuaState& state) override;

  bool Bind() override { return false; }
  tuff::Box GetBounds(uint32_t item) override;
  tuff::Vec2 ComputeReach() override;
  void GatherSurfaces(uint32_t item, tuff::Vec2 offset, tuff::Vec2 scale,
                      MOAISurfaceSampler2D& sampler) override;
  std::span<const Surface> GetSurfaces(uint32_t item) const;

  void ReserveSurfaces(int list, size_t count);
  void SetSurface(int list, int slot, float x0, float y0, float x1, float y1);

 private:
  std::vector<std::vector<Surface>> mLists;
};
