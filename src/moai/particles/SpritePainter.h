#pragma once

#include "moai/core/Bounds.h"
#include "moai/particles/SpritePool.h"

class MOAIDeck;
class MOAIDeckRemapper;

namespace tuff {

// Draws and measures a pool's sprites as items of a deck.
struct SpritePainter {
  // Uses the state of USDrawBuffer, whose world matrix must be the system's.
  void Draw() const;
  // Returns a box that holds the sprites at any rotation, or a zero box if there are none.
  Box ComputeBounds() const;

  const SpritePool& sprites;
  MOAIDeck& deck;
  const MOAIDeckRemapper* remapper;
  uint32_t baseIndex;
};

}  // namespace tuff
