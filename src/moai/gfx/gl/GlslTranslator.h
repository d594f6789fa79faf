#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tuff {

enum class ShaderStage : uint8_t { Vertex, Geometry, Fragment };

// Turns GLSL ES 1.00, GLSL 1.10 or GLSL 1.20 into GLSL 3.30, keeping its line numbers. A source
// that declares a later version only gains the LOWP and MEDP macros.
std::string TranslateGlsl(std::string_view source, ShaderStage stage);

// What an attribute or uniform of an old source is called after translation.
std::string TranslateGlslName(std::string_view name);

}  // namespace tuff
