#include "moai/text/GlyphSelector.h"

#include "moai/text/Characters.h"

namespace tuff {

std::span<const SelectedGlyph> GlyphSelector::Select(std::string_view text, size_t& position,
                                                     MOAIFont& font, GlyphSet& set) {
  using Kind = SelectedGlyph::Kind;
  size_t count = 0;
  while (position < text.size() && count < mSelected.size()) {
    const auto byte = static_cast<uint32_t>(position);
    const char32_t code = NextCharacter(text, position);
    if (code == '\n') {
      mSelected[count++] = {{}, {}, 0, byte, Kind::LineEnd};
      mPrevious = nullptr;
    }
    GlyphSet::Glyph* glyph = IsLayoutControl(code) ? nullptr : font.AffirmGlyph(set, code);
    if (!glyph) continue;
    const float kerning = mPrevious ? mPreviousSet->GetKerning(*mPrevious, code) : 0;
    const Kind kind = code == ' ' ? Kind::Space : Kind::Letter;
    mSelected[count++] = {glyph->metrics, glyph->place, kerning, byte, kind, mBreaksAnywhere};
    mPrevious = glyph;
    mPreviousSet = &set;
  }
  return {mSelected.data(), count};
}

}  // namespace tuff
