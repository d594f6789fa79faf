#pragma once

#include <array>
#include <cmath>
#include <map>
#include <memory>
#include <string>

#include "moai/text/Glyph.h"

class USLuaState;

namespace tuff {

// A font's glyphs of one pixel size, and the kerning between them. Glyphs never move.
//
// Kerning is either listed, as in a BMFont, or asked of a source when a pair is first met, because
// listing every pair of a large alphabet would take seconds.
class GlyphSet {
 public:
  static constexpr char32_t kAsciiCount = 128;

  struct Glyph {
    char32_t code = 0;
    GlyphMetrics metrics;
    GlyphPlace place;

   private:
    friend class GlyphSet;

    // Kerning before each ASCII character; NaN until it has been looked up.
    std::unique_ptr<std::array<float, kAsciiCount>> knownKerning;
    // Supplies the kerning between this glyph and those added before it.
    std::shared_ptr<GlyphSource> kerningSource;
    size_t order = 0;
  };

  GlyphSet(float size, LineMetrics line) : mSize(size), mLine(line) {}
  GlyphSet(const GlyphSet&) = delete;
  GlyphSet& operator=(const GlyphSet&) = delete;

  float GetSize() const { return mSize; }
  const LineMetrics& GetLineMetrics() const { return mLine; }

  Glyph* Find(char32_t code) { return code < kAsciiCount ? mAscii[code] : FindInMap(code); }
  // Replaces a glyph with the same code. `kerningSource` may be null.
  Glyph& Add(char32_t code, const GlyphMetrics& metrics, const GlyphPlace& place,
             std::shared_ptr<GlyphSource> kerningSource = nullptr);

  // Pictures that are no character's, by name. They are not serialized.
  std::map<std::string, Glyph>& GetPictures() { return mPictures; }

  // How far the pen moves between `left`, which is of this set, and the character `right`.
  float GetKerning(Glyph& left, char32_t right) {
    if (!mHasKerning) return 0;
    if (right < kAsciiCount && left.knownKerning) {
      const float known = (*left.knownKerning)[right];
      if (!std::isnan(known)) return known;
    }
    return LearnKerning(left, right);
  }
  // Adds a pair while the set is built, before any kerning is read.
  void ListKerning(char32_t left, char32_t right, float amount);
  // From now on, takes the kerning of all its glyphs from `source`.
  void ReplaceKerning(const std::shared_ptr<GlyphSource>& source);

  // Both use the table on top of the stack, in the format of Moai's baked fonts.
  void SerializeIn(const USLuaState& state);
  void SerializeOut(const USLuaState& state) const;

 private:
  Glyph* FindInMap(char32_t code);
  float LearnKerning(Glyph& left, char32_t right);
  float LookUpKerning(const Glyph& left, const Glyph& right) const;
  void ReadGlyph(const USLuaState& state, char32_t code);
  void WriteGlyph(const USLuaState& state, const Glyph& glyph) const;

  float mSize;
  LineMetrics mLine;
  bool mHasKerning = false;
  std::array<Glyph*, kAsciiCount> mAscii{};
  std::map<char32_t, Glyph> mGlyphs;
  std::map<std::string, Glyph> mPictures;
  std::map<std::pair<char32_t, char32_t>, float> mListedKerning;
};

}  // namespace tuff
