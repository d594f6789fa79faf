#pragma once

#include <span>

#include "moai/gfx/GpuName.h"
#include "moai/gfx/ShaderSource.h"

namespace tuff {

// Compiles and links in the current context, whose dialect the sources are adapted to. A failure
// warns, and gives an empty name.
GpuName BuildProgram(std::span<const ShaderSource> sources,
                     std::span<const AttributeBinding> attributes = {});

}  // namespace tuff
