#pragma once

#include <span>
#include <string>

#include "moai/gfx/GpuName.h"
#include "moai/gfx/gl/GlslTranslator.h"

namespace tuff {

struct ShaderSource {
  ShaderStage stage;
  std::string text;
};

struct AttributeBinding {
  uint32_t slot;  // From 0.
  std::string name;
};

// Compiles and links in the current context. A failure warns, and gives an empty name.
GpuName BuildProgram(std::span<const ShaderSource> sources,
                     std::span<const AttributeBinding> attributes = {});

}  // namespace tuff
