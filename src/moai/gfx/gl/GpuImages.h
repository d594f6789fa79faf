#pragma once

#include <glm/vec2.hpp>

#include "moai/gfx/GpuName.h"
#include "moai/gfx/TextureTraits.h"
#include "moai/images/Bitmap.h"

// Fills and reads textures and frame buffers, by their OpenGL names. Call these during a render.
namespace tuff {

// One-channel pixels become (0, 0, 0, value), or (value, value, value, 1) if `asGrey`.
void UploadTexture(uint32_t texture, const Bitmap& bitmap, bool asGrey = false);
void SetSampling(uint32_t texture, TextureFilter minify, TextureFilter magnify, bool wraps);
void GenerateMipmaps(uint32_t texture);
// Makes `copy` a duplicate of `texture`, which is the one being drawn into.
void CopyTargetTexture(uint32_t texture, glm::ivec2 size, uint32_t copy);

// The remaining functions act on the bound frame buffer.
uint32_t GetBoundFrameBuffer();
// `depthAndStencil` may be empty. Returns false if the GPU cannot draw into the result.
bool AttachToFrameBuffer(uint32_t texture, const GpuName& depthAndStencil, glm::ivec2 size);
Bitmap ReadFrameBuffer(glm::ivec2 size);

}  // namespace tuff
