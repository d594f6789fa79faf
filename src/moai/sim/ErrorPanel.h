#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "moai/text/MOAITextBox.h"

namespace tuff {

// Returns markup that shows the text literally, in a colour given as hexadecimal digits.
std::string PaintText(std::string_view color, std::string_view text);

// Draws text and a row of buttons over the window. It uses nothing that a script can reach, so it
// works whatever a game has broken. Lengths are pixels, from the top left.
class ErrorPanel {
 public:
  enum class Cover { TopStrip, Translucent, Opaque };

  // The text has a text box's markup. Cover::Opaque is for when the game's frame is not drawn.
  void Draw(std::string_view markup, Cover cover, std::span<const std::string> buttons = {});

  // A positive number scrolls towards the end of the text.
  void Scroll(float lines) { mScrolledLines += lines; }
  void ScrollToTop() { mScrolledLines = 0; }
  void SetPointer(Vec2 point) { mPointer = point; }
  // The button under the pointer, as last drawn.
  std::optional<size_t> FindPointedButton() const;

 private:
  struct Button {
    USRef<MOAITextBox> label;
    Rect rect;
  };

  float SetText(USRef<MOAITextBox>& box, std::string_view markup, float size, float width,
                TextAlignment alignment);
  float LayOutButtons(std::span<const std::string> labels, Vec2 window, float size, float margin);
  void DrawButtons() const;

  USRef<MOAIFont> mFont;
  USRef<MOAITextBox> mText;
  std::vector<Button> mButtons;
  Vec2 mPointer{-1};
  float mScrolledLines = 0;
};

}  // namespace tuff
