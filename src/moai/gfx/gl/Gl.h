#pragma once

#include <glad/gles2.h>

#include "moai/gfx/gl/GlContext.h"

// OpenGL itself. Only this folder's source files include this header, and they keep to what OpenGL
// 3.3 core, OpenGL ES 3.0 and WebGL 2 all have.
namespace tuff {

inline const GlFunctions& Gl() { return GlContext::Get().GetFunctions(); }

// OpenGL takes an offset into a buffer as a pointer.
inline const void* BufferOffset(size_t bytes) {
  return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace tuff
