#pragma once

#include "moai/core/Bounds.h"
#include "moai/particles/SpritePool.h"

class MOAIDeck;
class MOAIDeckRemapper;

namespace tuff {

// Draws and measures a pool's sprites as items of a deck.
struct SpritePainter {
  // With the state of USDrawBuffer, whose world matrix is the system's.
  void Draw() const;
  // Cubes that hold the sprites however they are turned; all zero without sprites.
  Box ComputeBounds() const;

  const SpritePool& sprites;
  MOAIDeck& deck;
  const MOAIDeckRemapper* remapper;
  uint32_t baseIndex;
};

}  // namespace tuff
