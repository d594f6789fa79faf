#pragma once

#include <vector>

#include "moai/gfx/Detour.h"

namespace tuff {

// The normal maps of pictures. Each is read with its picture's UVs, so it serves sprites, tiles and
// particles alike, and they need to know nothing of it.
class NormalMaps {
 public:
  // Null removes the picture's. `owner` is the bound object of which this is a member.
  void Set(USLuaObject& owner, MOAITextureBase& picture, MOAITextureBase* normals);

  // Draws again what the open RenderList has drawn so far, as normals along the screen's axes.
  // The surface has those pixels of the detour's outer target. It is empty if there are no maps.
  Surface Draw(Detour& detour, glm::ivec2 corner, glm::ivec2 size) const;

 private:
  struct Pair {
    USLuaMember<MOAITextureBase> picture;
    USLuaMember<MOAITextureBase> normals;
  };

  std::vector<Pair> mPairs;
};

}  // namespace tuff
