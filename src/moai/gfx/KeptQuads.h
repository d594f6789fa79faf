#pragma once

#include "moai/gfx/ClipTransform.h"

class USDrawBuffer;

namespace tuff {

// What USDrawBuffer::WriteKeptQuads remembers of a list of quads from one frame to the next. Its
// owner replaces it when the quads change.
class KeptQuads {
 private:
  friend class ::USDrawBuffer;

  ClipTransform mToClip;
  Vec2 mViewSize{0};
  uint32_t mColor = 0;
  uint32_t mTimesAlike = 0;  // How often in a row they have been drawn with those three.
  uint32_t mGeneration = 0;  // Of the QuadStore, when it took them.
  uint32_t mFirst = 0;
};

}  // namespace tuff
