#include "moai/project/GameIcon.h"

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <glm/glm.hpp>

#include "moai/files/FileSystem.h"
#include "moai/images/ImageCodecs.h"

namespace tuff {
namespace {

// Colours count by their opacity, or those of transparent pixels would show at the edges.
uint32_t AverageArea(const Bitmap& icon, glm::vec2 corner, float side) {
  const auto overlap = [&](int pixel, float start) {
    return std::min<float>(pixel + 1, start + side) - std::max<float>(pixel, start);
  };
  const glm::ivec2 first = glm::floor(corner);
  const glm::ivec2 end = glm::ceil(corner + side);
  glm::vec4 sum(0);
  for (int y = first.y; y < end.y; ++y) {
    for (int x = first.x; x < end.x; ++x) {
      const glm::vec4 color = glm::unpackUnorm4x8(icon.GetColor(x, y));
      sum += glm::vec4(glm::vec3(color), 1) * color.a * overlap(x, corner.x) * overlap(y, corner.y);
    }
  }
  return sum.a > 0 ? glm::packUnorm4x8({glm::vec3(sum) / sum.a, sum.a / (side * side)}) : 0;
}

}  // namespace

Result<Bitmap> ReadIcon(const std::string& path) {
  const auto fail = [&](std::string_view reason) {
    return Failure{EINVAL, fmt::format("cannot read the icon {}: {}",
                                       FileSystem::Get().GetRelativePath(path), reason)};
  };
  const Result<std::string> bytes = FileSystem::Get().ReadFile(path);
  if (!bytes) return fail(bytes.GetReason());
  if (!bytes->starts_with("\x89PNG")) return fail("it is not a PNG file");
  const DecodedImage image = DecodeImage(*bytes);
  if (!image.error.empty()) return fail(image.error);
  return image.bitmap.Converted(ColorFormat::RGBA8888);
}

Bitmap ScaleIcon(const Bitmap& icon, int side) {
  const glm::vec2 size(icon.GetWidth(), icon.GetHeight());
  const float longest = std::max(size.x, size.y);
  const float step = longest / static_cast<float>(side);
  Bitmap scaled(side, side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x)
      scaled.SetColor(x, y,
                      AverageArea(icon, glm::vec2(x, y) * step + (size - longest) / 2.f, step));
  }
  return scaled;
}

}  // namespace tuff
