#include "moai/text/Halo.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "moai/core/Math.h"
#include "moai/core/Simd.h"
#include "moai/images/PixelFormats.h"

namespace tuff {
namespace {

struct CoverageGrid {
  float& At(int x, int y) { return values[static_cast<size_t>(y) * width + x]; }

  int width;
  int height;
  std::vector<float> values = std::vector<float>(static_cast<size_t>(width) * height);
};

// Sets each target to combine(target, source), four at a time.
template <class Combine>
void CombineRow(float* target, const float* source, int count, Combine combine) {
  int i = 0;
  for (; i + 4 <= count; i += 4)
    StoreFloats(target + i, combine(LoadFloats(target + i), LoadFloats(source + i)));
  for (; i < count; ++i) target[i] = combine(Float4{target[i]}, Float4{source[i]})[0];
}

// Keeps quarters of a pixel, and from four pixels on, sixteenths of the length.
float RoundHaloLength(float pixels) {
  if (!(pixels > 0)) return 0;
  pixels = std::min(pixels, HaloShape::kLimit);
  const float step = std::max(std::exp2(std::floor(std::log2(pixels))) / 16, 0.25f);
  return std::round(pixels / step) * step;
}

int FindBlurReach(float blur) { return ToInt(std::ceil(blur * 1.25f)); }

bool BordersOnNothing(CoverageGrid& glyph, int x, int y) {
  for (int row = y - 1; row <= y + 1; ++row) {
    if (std::min({glyph.At(x - 1, row), glyph.At(x, row), glyph.At(x + 1, row)}) == 0) return true;
  }
  return false;
}

// A pixel's coverage says how far the glyph reaches past its inner side. So a pixel at a distance d
// from it is covered by coverage + spread - d. Only the pixels of the edge can be the nearest.
CoverageGrid SpreadCoverage(CoverageGrid& glyph, float spread, bool isHard) {
  const int reach = ToInt(std::ceil(spread));
  const int side = 2 * reach + 1;
  CoverageGrid disc{side, side};
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const float distance =
          std::hypot(static_cast<float>(x - reach), static_cast<float>(y - reach));
      disc.At(x, y) = !isHard ? spread - distance : distance < std::round(spread) + 0.5f ? 0 : -1;
    }
  }

  CoverageGrid wider{glyph.width, glyph.height};
  for (int y = 0; y < glyph.height; ++y) {
    for (int x = 0; x < glyph.width; ++x) {
      const float coverage = glyph.At(x, y);
      if (coverage == 0) continue;
      wider.At(x, y) = std::max(wider.At(x, y), coverage + spread);
      if (!BordersOnNothing(glyph, x, y)) continue;
      for (int row = 0; row < side; ++row) {
        CombineRow(&wider.At(x - reach, y - reach + row), &disc.At(0, row), side,
                   [=](Float4 most, Float4 added) { return Max(most, coverage + added); });
      }
    }
  }
  for (float& value : wider.values) value = std::min(value, 1.f);
  return wider;
}

// Blurs down the columns, and returns the result transposed, so that two calls blur both ways.
CoverageGrid BlurAndTranspose(CoverageGrid& grid, const std::vector<float>& weights) {
  const int reach = static_cast<int>(weights.size() / 2);
  CoverageGrid result{grid.height, grid.width};
  std::vector<float> sums(grid.width);
  for (int y = 0; y < grid.height; ++y) {
    std::fill(sums.begin(), sums.end(), 0.f);
    for (int row = std::max(y - reach, 0); row < std::min(y + reach + 1, grid.height); ++row) {
      const float weight = weights[row - y + reach];
      CombineRow(sums.data(), &grid.At(0, row), grid.width,
                 [=](Float4 sum, Float4 value) { return sum + weight * value; });
    }
    for (int x = 0; x < grid.width; ++x) result.At(y, x) = sums[x];
  }
  return result;
}

std::vector<float> ListGaussianWeights(float blur) {
  const int reach = FindBlurReach(blur);
  std::vector<float> weights;
  for (int i = -reach; i <= reach; ++i)
    weights.push_back(std::exp(-2 * static_cast<float>(i * i) / (blur * blur)));
  const float sum = std::accumulate(weights.begin(), weights.end(), 0.f);
  for (float& weight : weights) weight /= sum;
  return weights;
}

}  // namespace

HaloShape HaloShape::Near(float spread, float blur) {
  return {RoundHaloLength(spread), RoundHaloLength(blur)};
}

// The extra pixel is clear, for soft edges.
int HaloShape::GetMargin() const { return ToInt(std::ceil(spread)) + FindBlurReach(blur) + 1; }

Bitmap MakeHalo(const Bitmap& page, const PixelRect& glyph, HaloShape shape, bool showsItsPixels) {
  const int margin = shape.GetMargin();
  const auto width = static_cast<int>(glyph.Width());
  const auto height = static_cast<int>(glyph.Height());
  CoverageGrid grid{width + 2 * margin, height + 2 * margin};
  bool isHard = showsItsPixels;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      if (!page.Contains(glyph.xMin + x, glyph.yMin + y)) continue;
      const uint32_t alpha = ColorChannel(page.GetColor(glyph.xMin + x, glyph.yMin + y), 3);
      isHard = isHard && (alpha == 0 || alpha == 255);
      grid.At(margin + x, margin + y) = static_cast<float>(alpha) / 255;
    }
  }

  if (shape.spread > 0) grid = SpreadCoverage(grid, shape.spread, isHard);
  if (shape.blur > 0) {
    const std::vector<float> weights = ListGaussianWeights(shape.blur);
    for (int pass = 0; pass < 2; ++pass) grid = BlurAndTranspose(grid, weights);
  }
  Bitmap halo(grid.width, grid.height, ColorFormat::A8);
  std::transform(grid.values.begin(), grid.values.end(), halo.GetData(), [](float value) {
    return static_cast<uint8_t>(std::lround(255 * Clamp01(value)));
  });
  return halo;
}

}  // namespace tuff
