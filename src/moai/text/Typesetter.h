#pragma once

#include "moai/core/MOAIContext.h"
#include "moai/text/GlyphSelector.h"
#include "moai/text/LineBreaker.h"
#include "moai/text/MarkupParser.h"
#include "moai/text/StyleTable.h"
#include "moai/text/TextLayout.h"

namespace tuff {

// Lays a page out: MarkupParser gives runs, GlyphSelector their glyphs, and LineBreaker the lines.
// No script runs meanwhile, so all boxes share one set of working buffers.
class Typesetter : public Service<Typesetter> {
 public:
  struct Job {
    std::string_view text;
    size_t firstByte;  // Of the page.
    const StyleTable& styles;
    const TextFrame& frame;
    TextCurves curves;
    MOAIIconSetBase* icons = nullptr;
  };

  void LayOut(const Job& job, TextLayout& layout);

 private:
  // A font at a span's size.
  struct SizedFont {
    MOAIFont* font;
    GlyphSet* set;  // Null if there is nothing to draw with.
    LineBreaker::Style style;
  };

  static SizedFont AddSpan(const Job& job, TextLayout::Span span, float size, TextLayout& layout);
  void StartOver(const Job& job, TextLayout& layout);
  void LayOutPlain(const Job& job, TextLayout& layout);
  bool AddRun(const Job& job, const MarkupRun& run, LineBreaker& breaker, TextLayout& layout);
  template <class Add>
  bool AddCharacters(const Job& job, std::string_view text, size_t position, const SizedFont& own,
                     TextLayout& layout, Add add);

  MarkupParser mMarkup;
  GlyphSelector mSelector;
};

// Returns the rich part of a layout that is being made, and adds it if need be.
RichText& AffirmRichText(TextLayout& layout);

// Fills a page with shaped lines, from its top left corner. Their lengths are unhinted, so a text
// wraps alike at every density, and only the pictures of its glyphs depend on that.
// Returns false, with the page unfinished, at a font that cannot be shaped.
bool LayOutShaped(const Typesetter::Job& job, MarkupParser& markup, TextLayout& layout);

}  // namespace tuff
