#pragma once

#include <vector>

#include "moai/animation/MOAINode.h"
#include "moai/grids/TileFlags.h"

// Swaps item numbers on their way to a deck. Slot i is also the node's attribute i.
class TUFF_API MOAIDeckRemapper : public virtual MOAINode {
  DECL_LUA_FACTORY(MOAIDeckRemapper)

  MOAIDeckRemapper();
  void RegisterLuaFuncs(USLuaState& state) override;
  bool ApplyAttrOp(AttrId id, MOAIAttrOp& op) override;

  void Reserve(size_t count);
  void SetBase(uint32_t base) { mBase = base; }
  void SetRemap(int slot, std::optional<uint32_t> index);

  // A flip in both the index and its replacement cancels out; a hide flag in either one hides.
  uint32_t Remap(uint32_t index) const {
    const uint32_t item = tuff::ItemOf(index);
    if (item <= mBase || item > mSlots.size()) return index;
    return (mSlots[item - 1] ^ (index & tuff::kTileXYFlip)) | (index & tuff::kTileHide);
  }

 private:
  friend struct MOAIObjectState;

  std::vector<uint32_t> mSlots;
  uint32_t mBase = 0;
};
