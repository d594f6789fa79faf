#pragma once

#include "moai/gfx/TexturedQuad.h"
#include "moai/transforms/MOAITransform.h"

// The Lua methods that the quad decks share.
namespace tuff {

inline TexturedQuad::Corners TransformCorners(const Affine3D& matrix,
                                              TexturedQuad::Corners corners) {
  for (Vec2& corner : corners) corner = matrix.TransformPoint(corner);
  return corners;
}

// `Slot` is empty for a deck of one quad, and int for a deck of many.
template <class Deck, class... Slot>
struct QuadBindings {
  template <auto kSet>
  static void SetRect(Deck& deck, Slot... slot, float x0, float y0, float x1, float y1) {
    (deck.*kSet)(slot..., TexturedQuad::CornersOf({x0, y0, x1, y1}));
  }

  template <auto kSet>
  static void SetQuad(Deck& deck, Slot... slot, float x0, float y0, float x1, float y1, float x2,
                      float y2, float x3, float y3) {
    (deck.*kSet)(slot..., {Vec2(x0, y0), Vec2(x1, y1), Vec2(x2, y2), Vec2(x3, y3)});
  }

  template <auto kApply>
  static void Bake(Deck& deck, MOAITransform& transform) {
    transform.ForceUpdate();
    (deck.*kApply)(transform.GetLocalToWorldMtx());
  }

  template <class... Name>
  static void Register(USLuaState& state, Name... slotName) {
    state.Method<&SetRect<&Deck::SetPositions>>("setRect", "Places the quad by two corners.",
                                                slotName..., "xMin", "yMin", "xMax", "yMax",
                                                kUSLuaLeaf);
    state.Method<&SetRect<&Deck::SetUVs>>("setUVRect", "Sets the UVs of setRect's two corners.",
                                          slotName..., "uMin", "vMin", "uMax", "vMax", kUSLuaLeaf);
    state.Method<&SetQuad<&Deck::SetPositions>>(
        "setQuad", "Places the corners: left top, right top, right bottom, left bottom.",
        slotName..., "x0", "y0", "x1", "y1", "x2", "y2", "x3", "y3", kUSLuaLeaf);
    state.Method<&SetQuad<&Deck::SetUVs>>("setUVQuad", "Sets the UVs of setQuad's four corners.",
                                          slotName..., "u0", "v0", "u1", "v1", "u2", "v2", "u3",
                                          "v3", kUSLuaLeaf);
    state.Method<&Bake<&Deck::TransformPositions>>(
        "transform", "Applies a transform's world matrix to every position, once.", "transform");
    state.Method<&Bake<&Deck::TransformUVs>>(
        "transformUV", "Applies a transform's world matrix to every UV, once.", "transform");
  }
};

}  // namespace tuff
