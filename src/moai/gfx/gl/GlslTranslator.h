#pragma once

#include <string>
#include <string_view>

#include "moai/gfx/ShaderSource.h"

namespace tuff {

// OpenGL ES has no glPointSize, so a vertex shader starts by setting gl_PointSize to this uniform.
constexpr const char* kPointSizeUniform = "tuff_pointSize";

// Turns GLSL ES 1.00, GLSL 1.10 or GLSL 1.20 into GLSL 3.30, keeping its line numbers. A source
// that declares a later version only gains the LOWP and MEDP macros, and the point size.
// If the bytes do not decode, the result is an #error that names the line and the cause.
std::string TranslateGlsl(std::string_view bytes, ShaderStage stage);

// Makes a result of TranslateGlsl, or a built-in shader, declare the version that the context
// compiles: 3.30, or ES 3.00 with high precision. A version that is later still is left alone.
std::string AdaptGlsl(std::string_view source, bool forEs);

// Returns the name that an attribute or uniform of an old source has after translation.
std::string TranslateGlslName(std::string_view name);

}  // namespace tuff
