#include "moai/text/Typesetter.h"

#include "moai/text/LineBreaker.h"
#include "moai/text/ShapedTypesetter.h"
#include "uslua/USPrefetch.h"

namespace tuff {

void Typesetter::LayOut(const Job& job, TextLayout& layout) {
  // A changed text is mostly as long as the last, whose glyphs it overwrites.
  constexpr size_t kMostGlyphsAhead = 64;
  USPrefetch(reinterpret_cast<uintptr_t>(layout.glyphs.data()),
             std::min(layout.glyphs.size(), kMostGlyphsAhead) * sizeof(TextLayout::Glyph));
  layout.Clear();
  const size_t oldCapacity = layout.glyphs.capacity();
  mMarkup.Start(job.text, job.frame.hasMarkup);
  if (job.frame.isShaped) {
    LayOutShaped(job, mMarkup, layout);
  } else {
    LayOutPlain(job, layout);
  }
  layout.Align(job.frame, job.curves);
  USLuaRuntime::Get().AddMemoryPressure((layout.glyphs.capacity() - oldCapacity) *
                                        sizeof(TextLayout::Glyph));
}

void Typesetter::LayOutPlain(const Job& job, TextLayout& layout) {
  mSelector.Start(job.frame.breaksAnywhere);
  LineBreaker breaker(job.frame, job.firstByte, layout);
  for (bool hasRoom = true; hasRoom;) {
    const std::optional<MarkupRun> run = mMarkup.Next();
    if (!run) {
      breaker.Finish();
      break;
    }
    hasRoom = run->end <= job.firstByte || AddRun(job, *run, breaker, layout);
  }
}

// False once the page is full.
bool Typesetter::AddRun(const Job& job, const MarkupRun& run, LineBreaker& breaker,
                        TextLayout& layout) {
  MOAITextStyle* style = job.styles.Find(run.style.name);
  if (!style) return true;
  MOAIFont* font = style->GetFont();
  if (!font) USWarn("text is not drawn: its style has no font");
  const MOAIFont::ScaledGlyphs glyphs =
      font ? font->AffirmSize(style->GetSize()) : MOAIFont::ScaledGlyphs();
  const float scale = job.frame.glyphScale * style->GetScale() * glyphs.scale;
  const LineMetrics line = glyphs.set ? glyphs.set->GetLineMetrics() : LineMetrics();
  const LineBreaker::Style shared{static_cast<uint32_t>(layout.spans.size()),
                                  scale,
                                  {line.height * scale, line.ascent * scale}};
  // Even with nothing to draw, so that the layout notices when there is.
  layout.spans.push_back({style, style->GetVersion(), run.style.color, shared.line.height, font});
  if (!glyphs.set) return true;

  const std::string_view text = job.text.substr(0, run.end);
  for (size_t position = std::max(run.begin, job.firstByte); position < run.end;) {
    if (!breaker.Add(mSelector.Select(text, position, *font, *glyphs.set), shared)) return false;
  }
  return true;
}

}  // namespace tuff
