#pragma once

#include "moai/looks/PassGlsl.h"

// The built-in transitions. Each gives what is drawn over the new frame; `image` is the old one.
namespace tuff {

#define TUFF_TRANSITION_GLSL                                                            \
  TUFF_PASS_GLSL                                                                        \
  "uniform float progress;\n"                                                           \
  "// Removes the old frame where `order`, from 0 to 1, is below the progress.\n"       \
  "vec4 Reveal(float order, float blur) {\n"                                            \
  "  blur = max(blur, 0.002);\n"                                                        \
  "  float front = smoothstep(0.0, 1.0, progress) * (1.0 + blur);\n"                    \
  "  return texture(image, uv) * smoothstep(0.0, 1.0, (order - front) / blur + 1.0);\n" \
  "}\n"

inline constexpr std::string_view kFadeGlsl = TUFF_TRANSITION_GLSL R"(
void main() { result = texture(image, uv) * (1.0 - progress); }
)";

inline constexpr std::string_view kDipGlsl = TUFF_TRANSITION_GLSL R"(
uniform vec3 color;
void main() {
  vec4 before = progress < 0.5 ? texture(image, uv) : vec4(0.0);
  result = mix(vec4(color, 1.0), before, abs(2.0 * progress - 1.0));
}
)";

inline constexpr std::string_view kWipeGlsl = TUFF_TRANSITION_GLSL R"(
uniform float angle, softness;
void main() {
  vec2 along = vec2(cos(radians(angle)), sin(radians(angle))) * imageSize;
  result = Reveal(0.5 + dot(uv - 0.5, along) / (abs(along.x) + abs(along.y)), softness);
}
)";

inline constexpr std::string_view kIrisGlsl = TUFF_TRANSITION_GLSL R"(
uniform vec2 center;
uniform float softness;
void main() {
  float farthest = length(max(center, 1.0 - center) * imageSize);
  result = Reveal(length((uv - center) * imageSize) / farthest, softness);
}
)";

inline constexpr std::string_view kDissolveGlsl = TUFF_TRANSITION_GLSL R"(
uniform float rows, softness;
void main() {
  uvec2 cell = uvec2(uv * imageSize / imageSize.y * clamp(rows, 1.0, 8192.0));
  uint hash = cell.x * 0x9E3779B1u + cell.y * 0x85EBCA77u;
  hash = (hash ^ (hash >> 15u)) * 0x2C1B3C6Du;
  hash = (hash ^ (hash >> 12u)) * 0x297A2D39u;
  result = Reveal(float(hash >> 16u) / 65535.0, softness);
}
)";

}  // namespace tuff
