// Reads the tables itself, as asking FreeType about each glyph would take far longer than opening
// the font. Any glyph counts, since the automatic hinter loads others than the one that it hints.
#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_TRUETYPE_TABLES_H
#include FT_TRUETYPE_TAGS_H

#include <algorithm>
#include <optional>
#include <vector>

#include "moai/text/FreeTypeFace.h"

namespace tuff {
namespace {

using TableBytes = std::vector<FT_Byte>;

// 0 past the end.
size_t ReadWord(const TableBytes& table, size_t offset) {
  const bool isInside = offset < table.size() && table.size() - offset >= 2;
  return isInside ? size_t{table[offset]} << 8U | table[offset + 1] : 0;
}

class CompositeChecker {
 public:
  CompositeChecker(FT_Face face, bool hasLongOffsets)
      : mHasLongOffsets(hasLongOffsets),
        mExtents(static_cast<size_t>(face->num_glyphs)),
        mOffsets(ReadFontTable(*face, TTAG_loca, (mExtents.size() + 1) * (hasLongOffsets ? 4 : 2))),
        mGlyphs(ReadFontTable(*face, TTAG_glyf)) {}

  bool CheckAll() {
    for (size_t glyph = 0; glyph < mExtents.size(); ++glyph) {
      if (!Measure(glyph, 0)) return false;
    }
    return true;
  }

 private:
  static constexpr int kMaxLevels = 64;
  static constexpr int kMaxParts = 1024;

  struct Extent {
    int levels = 0;
    int parts = 0;
  };

  // Nothing past a limit, which a glyph that is part of itself soon reaches.
  std::optional<Extent> Measure(size_t glyph, int level) {
    if (glyph >= mExtents.size()) return Extent();
    if (!mExtents[glyph] && level <= kMaxLevels) mExtents[glyph] = MeasureParts(glyph, level);
    return mExtents[glyph];
  }

  std::optional<Extent> MeasureParts(size_t glyph, int level) {
    constexpr size_t kHeaderSize = 10;
    constexpr size_t kHasNegativeContours = 0x8000;
    constexpr size_t kMoreFollow = 0x20;
    Extent extent;
    size_t offset = GetOffset(glyph);
    if (offset == GetOffset(glyph + 1) || ReadWord(mGlyphs, offset) < kHasNegativeContours)
      return extent;
    offset += kHeaderSize;
    for (size_t flags = kMoreFollow; (flags & kMoreFollow) != 0; offset += SizeOfPart(flags)) {
      flags = ReadWord(mGlyphs, offset);
      const std::optional<Extent> part = Measure(ReadWord(mGlyphs, offset + 2), level + 1);
      if (!part) return std::nullopt;
      extent = {std::max(extent.levels, part->levels + 1), extent.parts + part->parts + 1};
      if (extent.levels > kMaxLevels || extent.parts > kMaxParts) return std::nullopt;
    }
    return extent;
  }

  static size_t SizeOfPart(size_t flags) {
    const size_t start = (flags & FT_SUBGLYPH_FLAG_ARGS_ARE_WORDS) != 0 ? 8 : 6;
    if ((flags & FT_SUBGLYPH_FLAG_SCALE) != 0) return start + 2;
    if ((flags & FT_SUBGLYPH_FLAG_XY_SCALE) != 0) return start + 4;
    return start + ((flags & FT_SUBGLYPH_FLAG_2X2) != 0 ? 8 : 0);
  }

  size_t GetOffset(size_t glyph) const {
    if (!mHasLongOffsets) return 2 * ReadWord(mOffsets, 2 * glyph);
    return ReadWord(mOffsets, 4 * glyph) << 16U | ReadWord(mOffsets, 4 * glyph + 2);
  }

  bool mHasLongOffsets;
  std::vector<std::optional<Extent>> mExtents;
  TableBytes mOffsets;
  TableBytes mGlyphs;
};

}  // namespace

std::vector<uint8_t> ReadFontTable(FT_FaceRec_& face, unsigned long tag, unsigned long wanted) {
  FT_ULong stated = 0;
  if (FT_Load_Sfnt_Table(&face, tag, 0, nullptr, &stated) != 0) return {};
  for (FT_ULong size : {std::max(wanted, stated), stated}) {
    TableBytes bytes(std::min(size, face.stream->size));
    size = bytes.size();
    if (FT_Load_Sfnt_Table(&face, tag, 0, bytes.data(), &size) == 0) return bytes;
  }
  return {};
}

bool HasModestComposites(FT_FaceRec_& face) {
  const auto* header = static_cast<const TT_Header*>(FT_Get_Sfnt_Table(&face, FT_SFNT_HEAD));
  return !header || CompositeChecker(&face, header->Index_To_Loc_Format != 0).CheckAll();
}

}  // namespace tuff
