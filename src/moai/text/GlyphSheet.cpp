#include "moai/text/GlyphSheet.h"

#include "moai/images/BitmapOps.h"
#include "moai/text/Characters.h"

namespace tuff {
namespace {

class SheetScanner {
 public:
  // A real sheet is read a few times over. The budget ends the search in a picture that is no
  // sheet, where every row may start a search through all the others.
  explicit SheetScanner(const Bitmap& picture)
      : mPicture(picture), mBudget(int64_t{16} * picture.GetWidth() * picture.GetHeight()) {}

  bool HasBudget() const { return mBudget > 0; }
  uint32_t GetRgb(int64_t x, int64_t y) { return Read(x, y) & 0xffffffU; }

  // The inside of the frame that has the guide pixel (x, y) in its left side.
  std::optional<PixelRect> FindCell(int64_t x, int64_t y) {
    const uint32_t guide = GetRgb(x, y);
    const auto reach = [&](int64_t stepX, int64_t stepY) -> std::optional<int64_t> {
      for (int64_t steps = 0; mPicture.Contains(x + 1 + steps * stepX, y + steps * stepY);
           ++steps) {
        if (GetRgb(x + 1 + steps * stepX, y + steps * stepY) == guide) return steps;
      }
      return std::nullopt;
    };
    const int64_t width = reach(1, 0).value_or(0);
    if (width == 0) return std::nullopt;
    const std::optional<int64_t> up = reach(0, -1);
    const std::optional<int64_t> down = reach(0, 1);
    if (!up || !down) return std::nullopt;
    return PixelRect{x + 1, y - *up + 1, x + 1 + width, y + *down};
  }

  RenderedGlyph CutGlyph(const PixelRect& cell, int64_t baseline) {
    PixelRect ink{cell.xMax, cell.yMax, cell.xMin, cell.yMin};
    for (int64_t y = cell.yMin; y < cell.yMax; ++y) {
      for (int64_t x = cell.xMin; x < cell.xMax; ++x) {
        if (Read(x, y) >> 24U == 0) continue;
        ink = {std::min(ink.xMin, x), std::min(ink.yMin, y), std::max(ink.xMax, x + 1),
               std::max(ink.yMax, y + 1)};
      }
    }
    if (ink.IsEmpty()) return {{.advance = static_cast<float>(cell.Width())}, {}};
    const auto width = static_cast<float>(ink.Width());
    return {{.advance = width,
             .bearingY = static_cast<float>(baseline - ink.yMin),
             .width = width,
             .height = static_cast<float>(ink.Height())},
            Cropped(mPicture, ink)};
  }

 private:
  uint32_t Read(int64_t x, int64_t y) {
    --mBudget;
    return mPicture.GetColor(x, y);
  }

  const Bitmap& mPicture;
  int64_t mBudget;
};

}  // namespace

GlyphSheet GlyphSheet::Cut(const Bitmap& picture, std::string_view characters) {
  GlyphSheet sheet;
  SheetScanner scanner(picture);
  const uint32_t background = scanner.GetRgb(0, 0);
  size_t position = 0;
  for (int64_t y = 0; y < picture.GetHeight(); ++y) {
    const uint32_t guide = scanner.GetRgb(0, y);
    if (guide == background) continue;
    for (int64_t x = 0; x < picture.GetWidth(); ++x) {
      if (position == characters.size() || !scanner.HasBudget()) return sheet;
      if (scanner.GetRgb(x, y) != guide) continue;
      const std::optional<PixelRect> cell = scanner.FindCell(x, y);
      if (!cell) continue;
      RenderedGlyph glyph = scanner.CutGlyph(*cell, y);
      sheet.line.height = std::max(sheet.line.height, glyph.metrics.height);
      sheet.line.ascent = std::max(sheet.line.ascent, glyph.metrics.bearingY);
      sheet.glyphs[NextCharacter(characters, position)] = std::move(glyph);
    }
  }
  return sheet;
}

}  // namespace tuff
