#pragma once

#include <string>

#include "moai/text/TextLayout.h"
#include "moai/widgets/WidgetPainter.h"

class MOAITheme;

namespace tuff {

// A widget's text, which is shaped and has no markup. It is typeset only when it, its width or the
// screen's density changes.
class Caption {
 public:
  void Set(std::string_view text, MOAITheme& theme, MOAIFont& font, float size);
  const std::string& GetText() const { return mText; }

  // Lines wrap at `width`. An empty text has no size.
  Vec2 Measure(float width = kEndlessLength);
  // False if the font has changed since the text was measured.
  bool IsCurrent() const { return !mNaturalSize || mLayout.IsCurrent(); }
  // The lines are centred on y = 0, and that side of them is at x = 0.
  const TextLayout& AffirmLayout(float width, TextAlignment side, float density);

 private:
  void Typeset();

  std::string mText;
  USWeak<MOAITheme> mTheme;
  USWeak<MOAIFont> mFont;
  float mSize = 0;
  std::optional<Vec2> mNaturalSize;
  TextFrame mFrame;
  TextLayout mLayout;
};

// The height of a line of text.
float MeasureLineHeight(MOAIFont& font, float size);

}  // namespace tuff
