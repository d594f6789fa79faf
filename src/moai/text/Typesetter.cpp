#include "moai/text/Typesetter.h"

#include "moai/text/Characters.h"
#include "moai/text/InlinePictures.h"
#include "uslua/USPrefetch.h"

namespace tuff {
namespace {

// Keeps the last layout's rich part for the next, so that changing a text allocates nothing.
struct SpareRichText : Service<SpareRichText> {
  std::unique_ptr<RichText> rich;
};

MOAIFont* FindLastResort(const TextFrame& frame) {
  return frame.FollowsMoai() ? nullptr : &MOAIFont::GetDefault();
}

float FindSizeOf(const MOAITextStyle& style, const MOAIFont& font) {
  return style.GetSize() != 0 ? style.GetSize() : font.GetDefaultSize();
}

}  // namespace

RichText& AffirmRichText(TextLayout& layout) {
  if (layout.rich) return *layout.rich;
  std::unique_ptr<RichText>& spare = SpareRichText::Get().rich;
  layout.rich = spare ? std::move(spare) : std::make_unique<RichText>();
  layout.rich->stops.clear();
  layout.rich->pictures.clear();
  return *layout.rich;
}

void Typesetter::LayOut(const Job& job, TextLayout& layout) {
  // A changed text is mostly as long as the last, whose glyphs it overwrites.
  constexpr size_t kMostGlyphsAhead = 64;
  USPrefetch(reinterpret_cast<uintptr_t>(layout.glyphs.data()),
             std::min(layout.glyphs.size(), kMostGlyphsAhead) * sizeof(TextLayout::Glyph));
  StartOver(job, layout);
  const size_t oldCapacity = layout.glyphs.capacity();
  if (!job.frame.isShaped) {
    LayOutPlain(job, layout);
  } else if (!LayOutShaped(job, mMarkup, layout)) {
    StartOver(job, layout);
    LayOutPlain(job, layout);
  }
  if (!job.frame.FollowsMoai()) layout.defaultFontVersion = MOAIFont::GetDefault().GetVersion();
  if (mMarkup.HasRichTags())
    AffirmRichText(layout).Finish(mMarkup.GetEffectUses(), job.icons, job.firstByte,
                                  layout.nextPage);
  layout.Align(job.frame, job.curves);
  USLuaRuntime::Get().AddMemoryPressure(
      (std::max(layout.glyphs.capacity(), oldCapacity) - oldCapacity) * sizeof(TextLayout::Glyph));
}

void Typesetter::StartOver(const Job& job, TextLayout& layout) {
  if (layout.rich) SpareRichText::Get().rich = std::move(layout.rich);
  layout.Clear();
  mMarkup.Start(job.text, job.frame.hasMarkup, &job.styles, !job.frame.FollowsMoai());
}

void Typesetter::LayOutPlain(const Job& job, TextLayout& layout) {
  mSelector.Start(job.frame);
  LineBreaker breaker(job.frame, job.firstByte, layout);
  while (const std::optional<MarkupRun> run = mMarkup.Next()) {
    if (run->end > job.firstByte && !AddRun(job, *run, breaker, layout)) return;
  }
  breaker.Finish();
}

// A span is added even with no font to draw with, so that the layout notices when one arrives.
Typesetter::SizedFont Typesetter::AddSpan(const Job& job, TextLayout::Span span, float size,
                                          TextLayout& layout) {
  MOAIFont* font = span.font;
  const MOAIFont::ScaledGlyphs glyphs = font ? font->AffirmSize(size) : MOAIFont::ScaledGlyphs();
  const float scale = job.frame.glyphScale * span.style->GetScale() * glyphs.scale;
  if (glyphs.set && span.line.height == 0) {
    const LineMetrics& line = glyphs.set->GetLineMetrics();
    span.line = {line.height * scale, line.ascent * scale};
  }
  span.version = span.style->GetVersion();
  layout.spans.push_back(span);
  return {font, glyphs.set, {static_cast<uint32_t>(layout.spans.size() - 1), scale, span.line}};
}

// Passes the glyphs of the text from `position` on to `add`, until that returns false.
template <class Add>
bool Typesetter::AddCharacters(const Job& job, std::string_view text, size_t position,
                               const SizedFont& own, TextLayout& layout, Add add) {
  SizedFont borrowed{};
  while (position < text.size()) {
    size_t start = position;
    if (!add(mSelector.Select(text, position, *own.font, *own.set), own.style)) return false;
    if (position != start) continue;

    // The font lacks this character. One that is borrowed keeps the font's line height.
    const char32_t code = NextCharacter(text, position);
    TextLayout::Span span = layout.spans[own.style.span];
    const float size = FindSizeOf(*span.style, *own.font);
    span.font = own.font->FindLender(code == '\t' ? U' ' : code, size, FindLastResort(job.frame));
    MOAIFont* lender = span.font;
    if (!lender) continue;
    if (lender != borrowed.font) borrowed = AddSpan(job, span, size, layout);
    if (!add(mSelector.Select(text.substr(0, position), start, *lender, *borrowed.set),
             borrowed.style)) {
      return false;
    }
  }
  return true;
}

// Returns false once the page is full.
bool Typesetter::AddRun(const Job& job, const MarkupRun& run, LineBreaker& breaker,
                        TextLayout& layout) {
  MOAITextStyle* style = job.styles.Find(run.style.name);
  if (!style) return true;
  if (run.IsForTypewriter()) {
    AffirmRichText(layout).AddStop(run);
    return true;
  }
  MOAIFont* font = style->GetFont() ? style->GetFont() : FindLastResort(job.frame);
  if (!font) USWarn<"text.noFont", "text is not drawn: its style has no font">();
  const SizedFont own =
      AddSpan(job, {style, {}, run.style.color, {}, font, run.style.effectUse, run.style.pace},
              style->GetSize(), layout);
  if (!own.set) return true;

  if (run.IsPicture()) {
    const auto byte = static_cast<uint32_t>(run.begin);
    const float size = own.set->GetSize() * own.style.scale;
    const InlineContent content =
        AddInlinePicture({job, run, own.style.span, size}, mMarkup, layout);
    if (const std::optional<InlinePicture>& picture = content.picture) {
      mSelector.Start(job.frame);
      const SelectedGlyph glyph{
          picture->metrics,        picture->place, 0, byte, SelectedGlyph::Kind::Letter,
          job.frame.breaksAnywhere};
      if (!breaker.Add({&glyph, 1}, {picture->span, picture->scale, picture->line})) return false;
      breaker.Heighten(picture->line);
      return true;
    }
    // The letters that stand for a picture are one word and one cluster.
    const auto addAtTag = [&](std::span<const SelectedGlyph> glyphs, const LineBreaker::Style& as) {
      return std::all_of(glyphs.begin(), glyphs.end(), [&](SelectedGlyph glyph) {
        glyph.byte = byte;
        glyph.kind = SelectedGlyph::Kind::Letter;
        return breaker.Add({&glyph, 1}, as);
      });
    };
    if (!content.letters.empty())
      return AddCharacters(job, content.letters, 0, own, layout, addAtTag);
  }
  return AddCharacters(job, job.text.substr(0, run.end), std::max(run.begin, job.firstByte), own,
                       layout,
                       [&](std::span<const SelectedGlyph> glyphs, const LineBreaker::Style& as) {
                         return breaker.Add(glyphs, as);
                       });
}

}  // namespace tuff
