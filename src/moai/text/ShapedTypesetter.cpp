#include "moai/text/Characters.h"
#include "moai/text/GlyphResolution.h"
#include "moai/text/InlinePictures.h"
#include "moai/text/ParagraphShaper.h"
#include "moai/text/Typesetter.h"

namespace tuff {
namespace {

constexpr float kUsualShapedSize = 16;
// Stands for a picture. It has no direction or script of its own, and wraps as a letter does.
constexpr char32_t kPictureStandIn = U'\u25A0';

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
    mParagraphByte = start;
    std::optional<MarkupStyle> lastStyle;
    while (const std::optional<MarkupRun> run = markup.Next()) {
      MOAITextStyle* textStyle = mJob.styles.Find(run->style.name);
      if (run->end <= start || !textStyle) continue;
      if (run->IsForTypewriter()) {
        AffirmRichText(mLayout).AddStop(*run);
        continue;
      }
      // Runs of one style are shaped together, so that a pause leaves kerning and ligatures alone.
      if (std::exchange(lastStyle, run->style) != run->style && !AddStyle(*textStyle, run->style))
        return false;
      if (run->IsPicture() && AddPicture(*run, markup)) continue;
      const std::string_view text = mJob.text.substr(0, run->end);
      for (size_t position = std::max(run->begin, start); position < run->end;) {
        const auto byte = static_cast<uint32_t>(position);
        const char32_t code = NextCharacter(text, position);
        if (code == '\n') {
          if (!EndParagraph()) return true;
          mParagraphByte = position;
        } else if (code == '\t' || !IsLayoutControl(code)) {
          mText.push_back({code == '\t' ? U' ' : code, byte, mTextStyle});
        }
      }
    }
    if (!mText.empty()) EndParagraph();
    return true;
  }

 private:
  struct Ink {
    MOAIFont* font;
    GlyphSet* set;
    float unitsPerPixel;
    LineMetrics line;
    std::optional<InlinePicture> picture{};
  };

  // Returns false if the style's font cannot be shaped.
  bool AddStyle(MOAITextStyle& style, const MarkupStyle& markup) {
    MOAIFont& font = style.GetFont() ? *style.GetFont() : MOAIFont::GetDefault();
    std::vector<GlyphSource*> sources = font.ListShapingSources();
    if (sources.empty()) return false;
    const float ownSize = style.GetSize() != 0 ? style.GetSize() : font.GetDefaultSize();
    // Sets the default size now, or the first glyphs would make their own size the default.
    if (font.GetDefaultSize() == 0) font.SetDefaultSize(ownSize != 0 ? ownSize : kUsualShapedSize);
    const float size =
        (ownSize != 0 ? ownSize : kUsualShapedSize) * style.GetScale() * mJob.frame.glyphScale;

    const GlyphResolution resolution(size, mJob.frame.density);
    const MOAIFont::ScaledGlyphs glyphs = font.AffirmSize(resolution.pixels);
    const LineMetrics em = sources.front()->GetShapingFace()->MeasureEm();
    const LineMetrics line{em.height * size, em.ascent * size};
    mTextStyle = static_cast<uint32_t>(mStyles.size());
    mLayout.spans.push_back(
        {&style, style.GetVersion(), markup.color, line, &font, markup.effectUse, markup.pace});
    mStyles.push_back({std::move(sources), size, font.GetLanguage()});
    mInks.push_back({&font, glyphs.set, resolution.unitsPerPixel * glyphs.scale, line});
    return glyphs.set != nullptr;
  }

  // Returns false if the tag is to be shown as text.
  bool AddPicture(const MarkupRun& run, MarkupParser& markup) {
    const float size = mStyles[mTextStyle].size;
    const std::optional<InlinePicture> picture =
        AddInlinePicture({mJob, run, mTextStyle, size}, markup, mLayout).picture;
    if (!picture) return false;
    mText.push_back({kPictureStandIn, static_cast<uint32_t>(run.begin), picture->span});
    mStyles.push_back({{}, size, {}, picture->metrics.advance * picture->scale});
    mInks.push_back({nullptr, nullptr, picture->scale, picture->line, picture});
    return true;
  }

  // These return false once the page is full.
  bool EndParagraph() {
    const ShapedParagraph paragraph(mText, mStyles, std::isfinite(mJob.frame.rect.Width()));
    mText.clear();
    const auto& glyphs = paragraph.glyphs;
    if (glyphs.empty()) return AddLine(paragraph, 0, 0, mParagraphByte);
    size_t begin = 0;
    while (begin < glyphs.size() && glyphs[begin].first.byte < mJob.firstByte) ++begin;
    while (begin < glyphs.size()) {
      const size_t end = FindLineEnd(glyphs, begin);
      // The tags that open a paragraph belong to the page on which it starts.
      if (!AddLine(paragraph, begin, end, begin == 0 ? mParagraphByte : glyphs[begin].first.byte))
        return false;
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
    LineMetrics line = begin == end ? mInks[mTextStyle].line : LineMetrics();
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
    if (ink.picture) return AddInk(shaped, pen, ink.picture->metrics, ink.picture->place);
    const MOAIFont::Glyph& glyph = ink.font->AffirmGlyph(*ink.set, *shaped.face, shaped.number);
    AddInk(shaped, pen, glyph.metrics, glyph.place);
  }

  void AddInk(const ShapedParagraph::Glyph& shaped, float pen, const GlyphMetrics& metrics,
              const GlyphPlace& place) {
    if (metrics.width == 0) return;
    const float scale = mInks[shaped.first.style].unitsPerPixel;
    const Vec2 corner(metrics.bearingX * scale, -metrics.bearingY * scale - shaped.yOffset);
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
  uint32_t mTextStyle = 0;  // The last that is not a picture's.
  size_t mParagraphByte = 0;
};

}  // namespace

bool LayOutShaped(const Typesetter::Job& job, MarkupParser& markup, TextLayout& layout) {
  return ShapedPage(job, layout).Fill(markup);
}

}  // namespace tuff
