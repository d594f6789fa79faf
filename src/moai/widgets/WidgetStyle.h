#pragma once

#include <array>
#include <optional>

#include "moai/core/Math.h"
#include "moai/decks/MOAIDeck.h"

class MOAIFont;

namespace tuff {

// A length in a layer's units, or in multiples of a widget's text size.
struct WidgetLength {
  float In(float textSize) const { return isInEms ? amount * textSize : amount; }

  float amount = 0;
  bool isInEms = false;
};

// Top, end, bottom and start.
using WidgetInsets = std::array<WidgetLength, 4>;

// An item of a deck, which the picture's owner keeps alive.
struct WidgetPicture {
  explicit operator bool() const { return deck.Get() != nullptr; }
  Vec2 GetSize() const {
    const Rect bounds = deck->GetIndexBounds(index, nullptr).GetRect();
    return {bounds.Width(), bounds.Height()};
  }

  USWeak<MOAIDeck> deck;
  uint32_t index = 1;
};

enum class WidgetState : uint8_t { Normal, Hover, Pressed, Focused, Selected, Disabled };
constexpr size_t kWidgetStateCount = 6;

// The part of a style that depends on the state. Colours are premultiplied.
struct WidgetLook {
  Color color{0};
  Color outline{0};
  Color textColor{1};
  WidgetPicture image;
};

struct TUFF_API WidgetStyle {
  // What a state changes in the normal look.
  struct Changes {
    std::optional<Color> color;
    std::optional<Color> outline;
    std::optional<Color> textColor;
    WidgetPicture image;
  };

  // A state without colours of its own gets lighter, darker or fainter ones. A widget's own
  // colours take the place of the normal ones.
  WidgetLook GetLook(WidgetState state, const std::optional<Color>& color = {},
                     const std::optional<Color>& textColor = {}) const;

  WidgetLook normal;
  std::array<Changes, kWidgetStateCount> states;
  USWeak<MOAIFont> font;
  WidgetLength size{1, true};
  WidgetLength radius;
  WidgetLength outlineWidth;
  WidgetLength gap;
  WidgetInsets padding;
  // The edges of the image that do not stretch, in its pixels, and the units to such a pixel.
  WidgetInsets border;
  WidgetLength imageScale{1};
};

}  // namespace tuff
