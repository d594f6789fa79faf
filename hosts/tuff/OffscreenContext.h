#pragma once

#include <aku.h>

#include <memory>

namespace tuff::host {

// A current OpenGL context that shows nothing on a screen. Each system's folder makes its own.
class OffscreenContext {
 public:
  virtual ~OffscreenContext() = default;
  virtual AKUGlLoader GetLoader() const = 0;
};

// Throws a HostError if there is none of the kind that WantsGlEs chooses.
std::unique_ptr<OffscreenContext> OpenOffscreenContext();

}  // namespace tuff::host
