#pragma once

#include <span>

#include "moai/paths/MOAIPathGraph.h"

// A mask and a vector of terrain values for each tile number. Other numbers have a full mask and a
// zero vector.
class MOAIPathTerrainDeck : public virtual USLuaObject {
  DECL_LUA_FACTORY(MOAIPathTerrainDeck)

  MOAIPathTerrainDeck();
  void RegisterLuaFuncs(USLuaState& state) override;

  void Reserve(size_t deckSize, size_t vectorSize);
  uint32_t GetMask(uint32_t tile) const {
    return Has(tile) ? mMasks[tile - 1] : tuff::PathRules::kAllTerrain;
  }
  // Returns the factor for the base cost of a step between two tiles.
  float GetCostFactor(uint32_t fromTile, uint32_t toTile,
                      std::span<const tuff::TerrainWeight> weights) const;

 private:
  bool Has(uint32_t tile) const { return tile >= 1 && tile <= mMasks.size(); }
  float GetComponent(uint32_t tile, size_t component) const {
    return Has(tile) ? mVectors[(tile - 1) * mVectorSize + component] : 0;
  }
  USLuaSpread<float> GetVector(uint32_t tile) const;
  void SetVector(int tile, USLuaArgs values);

  std::vector<uint32_t> mMasks;
  std::vector<float> mVectors;
  size_t mVectorSize = 0;
};
