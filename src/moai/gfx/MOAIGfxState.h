#pragma once

#include <optional>

#include "uslua/uslua.h"

class MOAITextureBase;

// The base of textures, and of sets of textures.
class TUFF_API MOAIGfxState : public virtual USLuaObject {
 public:
  MOAIGfxState() { RTTI_SINGLE(USLuaObject) }

  // The texture for a unit, counting from 0; null past the last.
  virtual MOAITextureBase* GetTextureUnit(size_t unit) = 0;

 private:
  friend class USDrawBuffer;

  // This texture's slot in the open batch, valid while mBatchSerial is that batch's.
  uint64_t mBatchSerial = 0;
  uint32_t mBatchSlot = 0;
};

namespace tuff {

// The texture for the arguments of a `setTexture(source, transform)`: the source itself if it is a
// texture, a new one for a file name, image, data buffer or stream, and null for nil. Anything
// else is refused.
TUFF_API USRef<MOAIGfxState> AffirmTexture(const USLuaValue& source,
                                           std::optional<uint32_t> transform);

}  // namespace tuff
