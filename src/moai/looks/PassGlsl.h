#pragma once

#include <string_view>

// The fragment stages of canvases and their built-in passes. All pixels are premultiplied.
namespace tuff {

// Enlarges without blurring, and without making some pixels wider than others: only the seam
// between two texels is blended.
#define TUFF_SHARP_GLSL                                                           \
  "vec4 Sharp(vec2 at, vec2 zoom) {\n"                                            \
  "  vec2 texel = at * imageSize;\n"                                              \
  "  vec2 offset = fract(texel) - 0.5;\n"                                         \
  "  vec2 inner = 0.5 - 0.5 / zoom;\n"                                            \
  "  offset = (offset - clamp(offset, -inner, inner)) * zoom;\n"                  \
  "  return textureLod(image, (floor(texel) + 0.5 + offset) / imageSize, 0.0);\n" \
  "}\n"                                                                           \
  "vec2 Zoom() { return max(1.0 / fwidth(uv * imageSize), 1.0); }\n"

#define TUFF_PASS_GLSL         \
  "#version 330 core\n"        \
  "in vec2 uv;\n"              \
  "out vec4 result;\n"         \
  "uniform sampler2D image;\n" \
  "uniform vec2 imageSize;\n"  \
  "const vec3 LUMA = vec3(0.2126, 0.7152, 0.0722);\n"

inline constexpr std::string_view kEnlargeGlsl = TUFF_PASS_GLSL TUFF_SHARP_GLSL R"(
in vec4 color;
void main() { result = Sharp(uv, Zoom()) * color; }
)";

// A Gaussian along one axis. Each sample lies between two texels, and so weighs both.
inline constexpr std::string_view kGaussGlsl = TUFF_PASS_GLSL R"(
uniform vec2 axis;
uniform float sigma;
void main() {
  vec4 sum = textureLod(image, uv, 0.0);
  float total = 1.0;
  for (float texel = 1.0; texel <= 3.0 * sigma + 0.5; texel += 2.0) {
    vec2 distances = vec2(texel, texel + 1.0) / sigma;
    vec2 weights = exp(-0.5 * distances * distances);
    float weight = weights.x + weights.y;
    vec2 offset = axis / imageSize * (texel + weights.y / weight);
    sum += weight * (textureLod(image, uv + offset, 0.0) + textureLod(image, uv - offset, 0.0));
    total += 2.0 * weight;
  }
  result = sum / total;
}
)";

// Halves the picture and keeps what is bright. Each texel is tested alone, or sparks would vanish.
inline constexpr std::string_view kBrightGlsl = TUFF_PASS_GLSL R"(
uniform float threshold;
vec3 Bright(float x, float y) {
  vec3 pixel = textureLod(image, uv + vec2(x, y) / imageSize, 0.0).rgb;
  float peak = max(pixel.r, max(pixel.g, pixel.b));
  return pixel * clamp((peak - threshold) / max(1.0 - threshold, 0.001), 0.0, 1.0);
}
void main() {
  vec3 sum = Bright(-0.5, -0.5) + Bright(0.5, -0.5) + Bright(-0.5, 0.5) + Bright(0.5, 0.5);
  result = vec4(sum / 4.0, 0.0);
}
)";

inline constexpr std::string_view kBloomGlsl = TUFF_PASS_GLSL R"(
uniform float threshold, strength, radius;
uniform sampler2D narrow_, wide_;
void main() {
  result = texture(image, uv);
  result.rgb += strength * (0.5 * texture(narrow_, uv).rgb + 0.8 * texture(wide_, uv).rgb);
}
)";

inline constexpr std::string_view kBlurGlsl = TUFF_PASS_GLSL R"(
uniform float radius;
uniform sampler2D wide_;
void main() { result = texture(wide_, uv); }
)";

// A look-up table is a row of squares, one for each step of blue. Red rises to the right within a
// square, and green downwards.
inline constexpr std::string_view kGradeGlsl = TUFF_PASS_GLSL R"(
uniform float brightness, contrast, saturation, amount;
uniform vec3 tint;
uniform sampler2D lut;
vec3 Cell(ivec3 at, int side) {
  at = min(at, side - 1);
  return texelFetch(lut, ivec2(at.b * side + at.r, at.g), 0).rgb;
}
vec3 Square(ivec3 at, vec2 share, int side) {
  return mix(mix(Cell(at, side), Cell(at + ivec3(1, 0, 0), side), share.x),
             mix(Cell(at + ivec3(0, 1, 0), side), Cell(at + ivec3(1, 1, 0), side), share.x),
             share.y);
}
void main() {
  vec4 pixel = texture(image, uv);
  // Added light may be brighter than its alpha.
  float cover = max(max(pixel.a, pixel.r), max(pixel.g, pixel.b));
  vec3 graded = pixel.rgb / max(cover, 0.001) * tint * brightness;
  graded = mix(vec3(0.5), graded, contrast);
  graded = clamp(mix(vec3(dot(graded, LUMA)), graded, saturation), 0.0, 1.0);
  ivec2 size = textureSize(lut, 0);
  if (size.y > 1 && size.x == size.y * size.y) {
    vec3 place = graded * float(size.y - 1);
    vec3 share = fract(place);
    ivec3 at = ivec3(place);
    graded = mix(Square(at, share.xy, size.y), Square(at + ivec3(0, 0, 1), share.xy, size.y),
                 share.z);
  }
  result = vec4(mix(pixel.rgb, graded * cover, amount), pixel.a);
}
)";

inline constexpr std::string_view kVignetteGlsl = TUFF_PASS_GLSL R"(
uniform float strength, radius, softness;
uniform vec2 center;
uniform vec3 color;
void main() {
  float away = length(uv - center) * sqrt(2.0);
  float shade = strength * smoothstep(0.0, 1.0, (away - radius) / max(softness, 0.001));
  result = mix(texture(image, uv), vec4(color, 1.0), clamp(shade, 0.0, 1.0));
}
)";

inline constexpr std::string_view kCrtGlsl = TUFF_PASS_GLSL TUFF_SHARP_GLSL R"(
uniform float curvature, scanlines, fringe, lines;
void main() {
  vec2 zoom = Zoom();
  vec2 pixelSize = fwidth(uv);
  vec2 centered = 2.0 * uv - 1.0;
  centered *= 1.0 + curvature * centered.yx * centered.yx;
  vec2 at = 0.5 + 0.5 * centered;
  vec2 shift = vec2(fringe / imageSize.x, 0.0);
  vec4 pixel = Sharp(at, zoom);
  pixel.r = Sharp(at + shift, zoom).r;
  pixel.b = Sharp(at - shift, zoom).b;
  // Lines of fewer than three pixels would beat against the screen's own.
  float count = lines > 0.0 ? lines : min(imageSize.y, 1.0 / (3.0 * pixelSize.y));
  pixel.rgb *= 1.0 - scanlines * (0.25 + 0.5 * cos(radians(360.0) * fract(at.y * count)));
  vec2 inside = clamp(min(at, 1.0 - at) / pixelSize + 0.5, 0.0, 1.0);
  result = mix(vec4(0.0, 0.0, 0.0, 1.0), pixel, inside.x * inside.y);
}
)";

}  // namespace tuff
