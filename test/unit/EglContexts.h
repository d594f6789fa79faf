#pragma once

#include <EGL/egl.h>

#include <cstdlib>
#include <string_view>

// TUFF_GL=es chooses OpenGL ES 3.0, as it does for the executable.
inline bool WantsGlEs() {
  const char* api = std::getenv("TUFF_GL");
  return api && std::string_view(api) == "es";
}

inline EGLContext CreateEglContext(EGLDisplay display, EGLConfig config) {
  const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION,
                            WantsGlEs() ? 0 : 3, EGL_NONE};
  eglBindAPI(WantsGlEs() ? EGL_OPENGL_ES_API : EGL_OPENGL_API);
  return eglCreateContext(display, config, nullptr, version);
}
