#pragma once

#include <span>

#include "moai/gfx/GpuName.h"
#include "moai/gfx/TexturedQuad.h"
#include "moai/gfx/VertexLayout.h"

namespace tuff {

// Model-space quads kept on the GPU, for USDrawBuffer::DrawStaticQuads. No copy is kept here, so
// the owner uploads whenever its data has changed or IsUploaded is false.
class StaticQuads {
 public:
  bool IsUploaded() const { return static_cast<bool>(mBuffer); }
  size_t GetCount() const { return mCount; }

  // These two do nothing outside a render.
  void Upload(std::span<const TexturedQuad> quads);
  // Overwrites uploaded quads from `first` on. Any past the end are dropped.
  void Update(size_t first, std::span<const TexturedQuad> quads);

  void Clear() { *this = {}; }

 private:
  friend class Renderer;

  static VertexLayout GetLayout();

  GpuName mBuffer;
  size_t mCount = 0;
};

}  // namespace tuff
