#pragma once

#include "moai/decks/MOAIDeck.h"

// Each item is a list: a run of pairs, each of which joins a UV quad and a position quad.
class MOAIGfxQuadListDeck2D : public MOAIDeck {
  DECL_LUA_FACTORY(MOAIGfxQuadListDeck2D)

  using Corners = tuff::TexturedQuad::Corners;

  MOAIGfxQuadListDeck2D();
  void RegisterLuaFuncs(USLuaState& state) override;

  void Draw(uint32_t item, tuff::Vec3 offset, tuff::Vec2 scale) override;
  tuff::Box GetBounds(uint32_t item) override;
  tuff::Vec2 ComputeReach() override;

  void SetList(int slot, int firstPair, size_t count);
  void SetPair(int slot, int uvQuad, int quad);
  void SetPositions(int slot, const Corners& corners);
  void SetUVs(int slot, const Corners& corners);
  void TransformPositions(const tuff::Affine3D& matrix);
  void TransformUVs(const tuff::Affine3D& matrix);

 private:
  friend struct MOAIObjectState;

  struct Pair {
    uint32_t uvQuad = 0;
    uint32_t quad = 0;
  };
  struct List {
    uint32_t firstPair = 0;
    uint32_t count = 0;
  };

  List GetList(uint32_t item) const;
  const Pair& GetPair(const List& list, size_t position) const {
    return mPairs[(list.firstPair + position) % mPairs.size()];
  }

  std::vector<Corners> mQuads;
  std::vector<Corners> mUVQuads;
  std::vector<Pair> mPairs;
  std::vector<List> mLists;
};
