#pragma once

#include <GL/glcorearb.h>
#include <aku.h>

#include "HostError.h"

namespace tuff::host {

// The host's few OpenGL calls look their function up each time; the engine has its own loader.
template <class Function, class... Args>
auto GlCall(AKUGlLoader loader, const char* name, Args... args) {
  const auto function = reinterpret_cast<Function>(loader(name));
  if (!function) throw HostError("the OpenGL driver lacks {}", name);
  return function(args...);
}

}  // namespace tuff::host
