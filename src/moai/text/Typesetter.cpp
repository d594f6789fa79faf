#include "moai/text/Typesetter.h"

#include "moai/text/Characters.h"
#include "uslua/USPrefetch.h"

namespace tuff {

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
  layout.Align(job.frame, job.curves);
  USLuaRuntime::Get().AddMemoryPressure(
      (std::max(layout.glyphs.capacity(), oldCapacity) - oldCapacity) * sizeof(TextLayout::Glyph));
}

void Typesetter::StartOver(const Job& job, TextLayout& layout) {
  layout.Clear();
  mMarkup.Start(job.text, job.frame.hasMarkup, job.frame.FollowsMoai() ? nullptr : &job.styles);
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

// Returns false once the page is full.
bool Typesetter::AddRun(const Job& job, const MarkupRun& run, LineBreaker& breaker,
                        TextLayout& layout) {
  MOAITextStyle* style = job.styles.Find(run.style.name);
  if (!style) return true;
  MOAIFont* lastResort = job.frame.FollowsMoai() ? nullptr : &MOAIFont::GetDefault();
  MOAIFont* font = style->GetFont() ? style->GetFont() : lastResort;
  if (!font) USWarn("text is not drawn: its style has no font");
  const SizedFont own =
      AddSpan(job, {style, {}, run.style.color, {}, font}, style->GetSize(), layout);
  if (!own.set) return true;

  const float size = style->GetSize() != 0 ? style->GetSize() : font->GetDefaultSize();
  SizedFont borrowed{};
  const std::string_view text = job.text.substr(0, run.end);
  for (size_t position = std::max(run.begin, job.firstByte); position < run.end;) {
    size_t start = position;
    if (!breaker.Add(mSelector.Select(text, position, *font, *own.set), own.style)) return false;
    if (position != start) continue;

    // The font lacks this character. One that is borrowed keeps the font's line height.
    const char32_t code = NextCharacter(text, position);
    MOAIFont* lender = font->FindLender(code == '\t' ? U' ' : code, size, lastResort);
    if (!lender) continue;
    if (lender != borrowed.font)
      borrowed = AddSpan(job, {style, {}, run.style.color, own.style.line, lender}, size, layout);
    if (!breaker.Add(mSelector.Select(text.substr(0, position), start, *lender, *borrowed.set),
                     borrowed.style)) {
      return false;
    }
  }
  return true;
}

}  // namespace tuff
