#pragma once

#include <memory>

#include "moai/gfx/MOAIFrameBufferTexture.h"

namespace tuff {

// A texture to draw into, borrowed from a pool for as long as this value lives. It has linear
// filters, and its pixels start as whatever its last user left.
class Surface {
 public:
  Surface() = default;
  // Warns and stays empty if the size is past the GPU's limit, or too many are borrowed.
  explicit Surface(glm::ivec2 size);

  explicit operator bool() const { return mEntry != nullptr; }
  MOAIFrameBufferTexture* GetTexture() const { return mEntry ? mEntry->texture.Get() : nullptr; }
  glm::ivec2 GetSize() const { return mEntry ? mEntry->texture->GetSize() : glm::ivec2(0); }

  // Frees the textures that have not been used for so many frames.
  static void FreeUnused(uint32_t frames);

 private:
  struct Entry {
    USRef<MOAIFrameBufferTexture> texture;
  };
  struct Pool;

  std::shared_ptr<Entry> mEntry;
};

}  // namespace tuff
