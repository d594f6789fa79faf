#pragma once

#include <cstdint>

namespace tuff {

// The values are Moai's constants.
enum class TextureFilter : uint8_t {
  Linear = 122,
  LinearMipmapLinear,
  LinearMipmapNearest,
  Nearest,
  NearestMipmapLinear,
  NearestMipmapNearest,
};

constexpr bool IsNearest(TextureFilter filter) { return filter >= TextureFilter::Nearest; }

// What fitting a quad to pixels needs to know of its texture; see QuadFitting.h. Shaders read it as
// an ivec3.
struct TextureTraits {
  static constexpr int32_t kNearestWhenEnlarged = 1;
  static constexpr int32_t kNearestWhenShrunk = 2;
  static constexpr int32_t kMipmapped = 4;
  // The texture's frames have transparent borders that their edges fade into, as glyphs do.
  static constexpr int32_t kPadded = 8;

  int32_t width = 0;
  int32_t height = 0;
  int32_t flags = 0;

  bool operator==(const TextureTraits&) const = default;
};

}  // namespace tuff
