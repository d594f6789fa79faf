#include "moai/decks/MOAISurfaceDeck2D.h"

#include "moai/decks/MOAISurfaceSampler2D.h"

MOAISurfaceDeck2D::MOAISurfaceDeck2D() {
  RTTI_SINGLE(MOAIDeck)
  SetContentMask(CAN_DRAW_DEBUG | CAN_GATHER_SURFACES);
}

std::span<const MOAISurfaceDeck2D::Surface> MOAISurfaceDeck2D::GetSurfaces(uint32_t item) const {
  if (mLists.empty()) return {};
  return mLists[WrapSlot(item, mLists.size())];
}

tuff::Box MOAISurfaceDeck2D::GetBounds(uint32_t item) {
  const std::span<const Surface> surfaces = GetSurfaces(item);
  if (surfaces.empty()) return {};
  tuff::Rect bounds = tuff::Rect::Around(surfaces.front().from);
  for (const Surface& surface : surfaces) {
    bounds.Grow(surface.from);
    bounds.Grow(surface.to);
  }
  return tuff::Box::Of(bounds);
}

tuff::Vec2 MOAISurfaceDeck2D::ComputeReach() {
  tuff::Vec2 reach(0);
  for (uint32_t item = 1; item <= mLists.size(); ++item)
    reach = Extend(reach, GetBounds(item).GetRect());
  return reach;
}

void MOAISurfaceDeck2D::GatherSurfaces(uint32_t item, tuff::Vec2 offset, tuff::Vec2 scale,
                                       MOAISurfaceSampler2D& sampler) {
  for (const Surface& surface : GetSurfaces(item)) {
    sampler.AddSurface(offset + surface.from * scale, offset + surface.to * scale);
  }
}

void MOAISurfaceDeck2D::ReserveSurfaces(int list, size_t count) {
  USReserve(USSlot(mLists, list), count);
  MarkEdited();
}

void MOAISurfaceDeck2D::SetSurface(int list, int slot, float x0, float y0, float x1, float y1) {
  USSlot(USSlot(mLists, list), slot) = {{x0, y0}, {x1, y1}};
  MarkEdited();
}

void MOAISurfaceDeck2D::RegisterLuaFuncs(USLuaState& state) {
  MOAIDeck::RegisterLuaFuncs(state);
  state.Method<&ReserveItems<MOAISurfaceDeck2D, &MOAISurfaceDeck2D::mLists>>(
      "reserveSurfaceLists", "Makes that many empty lists.", "nLists", kUSLuaLeaf);
  state.Method<&MOAISurfaceDeck2D::ReserveSurfaces>(
      "reserveSurfaces", "Makes that many segments in a list.", "index", "nSurfaces", kUSLuaLeaf);
  state.Method<&MOAISurfaceDeck2D::SetSurface>("setSurface", "Sets a segment's two ends.", "index",
                                               "surfaceIndex", "x0", "y0", "x1", "y1", kUSLuaLeaf);
}
