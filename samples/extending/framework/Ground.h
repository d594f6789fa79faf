#pragma once

#include <moai/decks/MOAISurfaceSampler2D.h>
#include <moai/scene/MOAIPartition.h>

// Reads the surfaces that props and decks provide.
class Ground : public virtual USLuaObject {
  DECL_LUA_SINGLETON(Ground)

  Ground() { RTTI_SINGLE(USLuaObject) }

  void RegisterLuaClass(USLuaState& state) override {
    state.Function<&FindBelow>(
        "findBelow", "Returns the height and the prop of the nearest surface under a point.",
        "partition", "x", "y", Opt("depth", 1000));
  }

  static std::optional<std::pair<float, MOAIProp*>> FindBelow(MOAIPartition& partition, float x,
                                                              float y, float depth) {
    MOAISurfaceSampler2D sampler({x, y - depth, x, y});
    partition.GatherSurfaces(sampler);
    std::optional<std::pair<float, MOAIProp*>> nearest;
    for (const auto& [from, to, prop] : sampler.GetSurfaces()) {
      if (from.x == to.x) continue;
      const float height = from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x);
      if (height <= y && height >= y - depth && (!nearest || height > nearest->first))
        nearest = {height, prop};
    }
    return nearest;
  }
};
