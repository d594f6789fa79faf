#include <algorithm>
#include <cstring>
#include <glm/common.hpp>

#include "moai/content/AtlasReading.h"

// Sprites that are packed by their outlines have parts of their neighbours in their rectangles.
// Cutting them out once lets them be drawn as plain quads, with exact pixels.
namespace tuff {
namespace {

// A point on an edge is within the triangle, whichever way that is wound.
bool IsInTriangle(const SheetTriangle& triangle, Vec2 point) {
  bool isLeft = false;
  bool isRight = false;
  for (size_t i = 0; i < triangle.size(); ++i) {
    const Vec2 edge = triangle[(i + 1) % triangle.size()] - triangle[i];
    const Vec2 out = point - triangle[i];
    const float side = edge.x * out.y - edge.y * out.x;
    isLeft = isLeft || side < 0;
    isRight = isRight || side > 0;
  }
  return isLeft != isRight;
}

}  // namespace

void CutOutFrames(AtlasReading& reading, const Bitmap& image, std::span<AtlasFrame> frames,
                  std::span<const std::vector<SheetTriangle>> triangles, int line) {
  const std::vector<AtlasFrame> packed(frames.begin(), frames.end());
  reading.AddSheetsFor(frames, line);
  for (size_t i = 0; i < frames.size(); ++i) {
    Bitmap& sheet = reading.atlas.sheets[frames[i].sheet].pixels;
    const Vec2 first = packed[i].corner;
    const Vec2 last = first + packed[i].GetSizeInSheet();
    const glm::ivec2 shift(frames[i].corner - first);
    const auto copy = [&](Vec2 from, Vec2 to, const SheetTriangle* mask) {
      const glm::ivec2 low(glm::clamp(glm::floor(from), first, last));
      const glm::ivec2 high(glm::clamp(glm::ceil(to), first, last));
      // The budget of memory bounds the time too, since triangles may overlap without end.
      reading.files.Spend(uint64_t{1} * (high.x - low.x + 1) * (high.y - low.y) / 2, line);
      for (int y = low.y; y < high.y; ++y) {
        for (int x = low.x; x < high.x; ++x) {
          if (!image.Contains(x, y) || (mask && !IsInTriangle(*mask, Vec2(x, y) + 0.5f))) continue;
          std::memcpy(sheet.GetAddress(x + shift.x, y + shift.y), image.GetAddress(x, y), 4);
        }
      }
    };
    if (triangles[i].empty()) copy(first, last, nullptr);
    for (const SheetTriangle& triangle : triangles[i]) {
      copy(glm::min(triangle[0], glm::min(triangle[1], triangle[2])),
           glm::max(triangle[0], glm::max(triangle[1], triangle[2])), &triangle);
    }
  }
}

}  // namespace tuff
