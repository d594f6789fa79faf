#include "moai/paths/MOAIPathTerrainDeck.h"

MOAIPathTerrainDeck::MOAIPathTerrainDeck() { RTTI_SINGLE(USLuaObject) }

void MOAIPathTerrainDeck::Reserve(size_t deckSize, size_t vectorSize) {
  USCheckAllocation(static_cast<double>(deckSize) * (static_cast<double>(vectorSize) + 1),
                    sizeof(float));
  mMasks = std::vector<uint32_t>(deckSize, tuff::PathRules::kAllTerrain);
  mVectors = std::vector<float>(deckSize * vectorSize);
  mVectorSize = vectorSize;
}

float MOAIPathTerrainDeck::GetCostFactor(uint32_t fromTile, uint32_t toTile,
                                         std::span<const tuff::TerrainWeight> weights) const {
  float factor = 1;
  for (size_t i = 0; i < std::min(weights.size(), mVectorSize); ++i) {
    const float from = GetComponent(fromTile, i);
    const float to = GetComponent(toTile, i);
    factor += weights[i].deltaScale * (to - from) + weights[i].penaltyScale * (from + to) / 2;
  }
  return factor;
}

USLuaSpread<float> MOAIPathTerrainDeck::GetVector(uint32_t tile) const {
  if (!Has(tile)) return {};
  const auto vector = std::span(mVectors).subspan((tile - 1) * mVectorSize, mVectorSize);
  return {{vector.begin(), vector.end()}};
}

void MOAIPathTerrainDeck::SetVector(int tile, USLuaArgs values) {
  USSlot(mMasks, tile);
  const size_t first = static_cast<size_t>(tile - 1) * mVectorSize;
  for (size_t i = 0; i < std::min(static_cast<size_t>(values.count), mVectorSize); ++i) {
    float& component = mVectors[first + i];
    component = values.GetNumber(static_cast<int>(i), component);
  }
}

void MOAIPathTerrainDeck::RegisterLuaFuncs(USLuaState& state) {
  state.Method<&MOAIPathTerrainDeck::Reserve>(
      "reserve", "Makes a full mask and a zero vector for each tile number.", "deckSize",
      "terrainVecSize", kUSLuaLeaf);
  state.Method(
      "getMask", "Returns a tile's mask.",
      [](const MOAIPathTerrainDeck& self, uint32_t tile) {
        return self.Has(tile) ? std::optional(self.GetMask(tile)) : std::nullopt;
      },
      "index");
  state.Method(
      "setMask", "Sets a tile's mask; a finder enters it if their masks share a bit.",
      [](MOAIPathTerrainDeck& self, int tile, uint32_t mask) { USSlot(self.mMasks, tile) = mask; },
      "index", "mask", kUSLuaLeaf);
  state.Method<&MOAIPathTerrainDeck::GetVector>("getTerrainVec", "Returns a tile's terrain values.",
                                                "index");
  state.Method<&MOAIPathTerrainDeck::SetVector>(
      "setTerrainVec", "Sets as many of a tile's terrain values as are given.", "index", "values");
}
