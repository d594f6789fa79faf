#include "moai/text/Characters.h"
#include "moai/text/ParagraphShaper.h"
#include "moai/text/Typesetter.h"

namespace tuff {
namespace {

constexpr float kUsualShapedSize = 16;

// Few sizes serve all densities, so that a text that grows does not flood its font's cache.
struct GlyphResolution {
  GlyphResolution(float size, float density) {
    constexpr float kSmallest = 5;
    constexpr float kLargestExact = 128;
    constexpr float kCoarseStep = 32;
    constexpr float kLargest = 320;
    const float wanted = size * density;
    const bool isExact = wanted >= kSmallest && wanted <= kLargestExact;
    pixels = isExact ? std::round(wanted)
             : wanted > kSmallest
                 ? std::min(std::ceil(wanted / kCoarseStep) * kCoarseStep, kLargest)
                 : kSmallest;
    // Half a pixel of size is not seen, but a picture that is stretched by as much is blurred.
    unitsPerPixel = isExact ? 1 / density : size / pixels;
  }

  float pixels;
  float unitsPerPixel;
};

bool IsTrailingSpace(const ShapedParagraph::Glyph& glyph) {
  return glyph.first.code == ' ' || glyph.first.code == U'\u3000';
}

class ShapedPage {
 public:
  ShapedPage(const Typesetter::Job& job, TextLayout& layout) : mJob(job), mLayout(layout) {
    constexpr size_t kUsualParagraph = 256;
    mText.reserve(std::min(job.text.size(), kUsualParagraph));
  }

  bool Fill(MarkupParser& markup) {
    // A page that begins within a paragraph still takes its direction from the whole.
    const size_t start = mJob.text.substr(0, mJob.firstByte).rfind('\n') + 1;
    while (const std::optional<MarkupRun> run = markup.Next()) {
      MOAITextStyle* textStyle = mJob.styles.Find(run->style.name);
      if (run->end <= start || !textStyle) continue;
      if (!AddStyle(*textStyle, run->style.color)) return false;
      const std::string_view text = mJob.text.substr(0, run->end);
      const auto style = static_cast<uint32_t>(mStyles.size() - 1);
      for (size_t position = std::max(run->begin, start); position < run->end;) {
        const auto byte = static_cast<uint32_t>(position);
        const char32_t code = NextCharacter(text, position);
        if (code == '\n') {
          if (!EndParagraph(byte)) return true;
        } else if (code == '\t' || !IsLayoutControl(code)) {
          mText.push_back({code == '\t' ? U' ' : code, byte, style});
        }
      }
    }
    if (!mText.empty()) EndParagraph(mJob.text.size());
    return true;
  }

 private:
  struct Ink {
    MOAIFont* font;
    GlyphSet* set;
    float unitsPerPixel;
    LineMetrics line;
  };

  // Returns false if the style's font cannot be shaped.
  bool AddStyle(MOAITextStyle& style, std::optional<uint32_t> color) {
    MOAIFont& font = style.GetFont() ? *style.GetFont() : MOAIFont::GetDefault();
    std::vector<GlyphSource*> sources = font.ListSources();
    if (sources.empty() || !sources.front()->GetShapingFace()) return false;
    const float ownSize = style.GetSize() != 0 ? style.GetSize() : font.GetDefaultSize();
    // Sets the default size now, or the first glyphs would make their own size the default.
    if (font.GetDefaultSize() == 0) font.SetDefaultSize(ownSize != 0 ? ownSize : kUsualShapedSize);
    const float size =
        (ownSize != 0 ? ownSize : kUsualShapedSize) * style.GetScale() * mJob.frame.glyphScale;

    for (GlyphSource* last : MOAIFont::GetDefault().ListSources()) sources.push_back(last);
    std::erase_if(sources, [](GlyphSource* source) { return !source->GetShapingFace(); });

    const GlyphResolution resolution(size, mJob.frame.density);
    const MOAIFont::ScaledGlyphs glyphs = font.AffirmSize(resolution.pixels);
    const LineMetrics em = sources.front()->GetShapingFace()->MeasureEm();
    const LineMetrics line{em.height * size, em.ascent * size};
    mLayout.spans.push_back({&style, style.GetVersion(), color, line, &font});
    mStyles.push_back({std::move(sources), size, font.GetLanguage()});
    mInks.push_back({&font, glyphs.set, resolution.unitsPerPixel * glyphs.scale, line});
    return glyphs.set != nullptr;
  }

  // These return false once the page is full.
  bool EndParagraph(size_t endByte) {
    const ShapedParagraph paragraph(mText, mStyles, std::isfinite(mJob.frame.rect.Width()));
    mText.clear();
    const auto& glyphs = paragraph.glyphs;
    if (glyphs.empty()) return AddLine(paragraph, 0, 0, endByte);
    size_t begin = 0;
    while (begin < glyphs.size() && glyphs[begin].first.byte < mJob.firstByte) ++begin;
    while (begin < glyphs.size()) {
      const size_t end = FindLineEnd(glyphs, begin);
      if (!AddLine(paragraph, begin, end, glyphs[begin].first.byte)) return false;
      begin = end;
    }
    return true;
  }

  // A word that is longer than a line is divided between two clusters.
  size_t FindLineEnd(std::span<const ShapedParagraph::Glyph> glyphs, size_t begin) const {
    size_t wordStart = begin;
    size_t clusterStart = begin;
    float width = 0;
    for (size_t i = begin; i < glyphs.size(); ++i) {
      if (glyphs[i].startsCluster) clusterStart = i;
      if (glyphs[i].mayStartLine && !mJob.frame.breaksAnywhere) wordStart = i;
      width += glyphs[i].advance;
      if (width > mJob.frame.rect.Width() && !IsTrailingSpace(glyphs[i]) && clusterStart > begin) {
        return wordStart > begin ? wordStart : clusterStart;
      }
    }
    return glyphs.size();
  }

  bool AddLine(const ShapedParagraph& paragraph, size_t begin, size_t end, size_t firstByte) {
    const auto& glyphs = paragraph.glyphs;
    LineMetrics line = begin == end ? mInks.back().line : LineMetrics();
    for (size_t i = begin; i < end; ++i) {
      const LineMetrics& own = mInks[glyphs[i].first.style].line;
      line = {std::max(line.height, own.height), std::max(line.ascent, own.ascent)};
    }
    const float top = mLayout.lines.empty() ? 0 : mLayout.height + mJob.frame.lineSpacing;
    // A page always takes one line, so a low box shows its text and paging always moves on.
    if (!mLayout.lines.empty() && top + line.height > mJob.frame.rect.Height()) {
      mLayout.nextPage = firstByte;
      return false;
    }
    while (end > begin && IsTrailingSpace(glyphs[end - 1])) --end;
    std::vector<float> pens(end - begin);
    float width = 0;
    for (const size_t i : paragraph.OrderVisually(begin, end)) {
      pens[i - begin] = std::exchange(width, width + glyphs[i].advance);
    }
    for (size_t i = begin; i < end; ++i) AddGlyph(glyphs[i], pens[i - begin]);
    mLayout.height = top + line.height;
    mLayout.lines.push_back({{0, top, width, mLayout.height},
                             line.ascent,
                             mLayout.glyphs.size(),
                             paragraph.runsRightToLeft});
    return true;
  }

  void AddGlyph(const ShapedParagraph::Glyph& shaped, float pen) {
    const Ink& ink = mInks[shaped.first.style];
    const MOAIFont::Glyph& glyph = ink.font->AffirmGlyph(*ink.set, *shaped.face, shaped.number);
    const GlyphMetrics& metrics = glyph.metrics;
    if (metrics.width == 0) return;
    const float scale = ink.unitsPerPixel;
    const Vec2 corner(metrics.bearingX * scale, -metrics.bearingY * scale - shaped.yOffset);
    const GlyphPlace& place = glyph.place;
    mLayout.glyphs.push_back(
        {{corner.x, corner.y, corner.x + metrics.width * scale, corner.y + metrics.height * scale},
         {place.x, place.y, place.x + metrics.width, place.y + metrics.height},
         {pen + shaped.xOffset, 0},
         shaped.first.byte,
         shaped.first.style,
         place.page});
  }

  const Typesetter::Job& mJob;
  TextLayout& mLayout;
  std::vector<ShapedParagraph::Character> mText;  // Of the open paragraph.
  // Both have an entry for each of the layout's spans.
  std::vector<ShapedParagraph::Style> mStyles;
  std::vector<Ink> mInks;
};

}  // namespace

bool LayOutShaped(const Typesetter::Job& job, MarkupParser& markup, TextLayout& layout) {
  return ShapedPage(job, layout).Fill(markup);
}

}  // namespace tuff
