#pragma once

#include <GL/glcorearb.h>
#include <aku.h>

#include <cstdlib>
#include <string_view>

#include "HostError.h"

namespace tuff::host {

// True if the environment asks for an OpenGL ES 3.0 context in place of OpenGL 3.3 core.
inline bool WantsGlEs() {
  const char* setting = std::getenv("TUFF_GL");
  const std::string_view api = setting && *setting ? setting : "desktop";
  if (api != "desktop" && api != "es")
    throw HostError("TUFF_GL must be desktop or es, not {}", api);
  return api == "es";
}

inline const char* GetWantedGlName() { return WantsGlEs() ? "OpenGL ES 3.0" : "OpenGL 3.3"; }

// The host's few OpenGL calls look their function up each time; the engine has its own loader.
template <class Function, class... Args>
auto GlCall(AKUGlLoader loader, const char* name, Args... args) {
  const auto function = reinterpret_cast<Function>(loader(name));
  if (!function) throw HostError("the OpenGL driver lacks {}", name);
  return function(args...);
}

}  // namespace tuff::host
