#pragma once

#include <span>

#include "moai/gfx/GpuName.h"
#include "moai/gfx/TexturedQuad.h"

namespace tuff {

// Model-space quads kept on the GPU, for USDrawBuffer::DrawStaticQuads. No copy is kept here, so
// the owner uploads whenever its data has changed or IsUploaded is false.
class StaticQuads {
 public:
  bool IsUploaded() const { return static_cast<bool>(mBuffer); }
  size_t GetCount() const { return mCount; }

  // Does nothing outside a render.
  void Upload(std::span<const TexturedQuad> quads);
  // Replaces some of those that have been uploaded.
  void Patch(size_t first, std::span<const TexturedQuad> quads) const;

 private:
  friend class Renderer;

  // A vertex is u, v, x and y. Attributes 0 to 4 are the vertices from two before to two after, so
  // that the shader sees the whole quad. The buffer has two spare vertices at each end.
  static constexpr size_t kVertexSize = sizeof(Vec4);

  GpuName mBuffer;
  size_t mCount = 0;
};

}  // namespace tuff
