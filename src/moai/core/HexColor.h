#pragma once

#include <optional>
#include <string_view>

#include "moai/core/Math.h"
#include "moai/core/Parsing.h"
#include "uslua/uslua.h"

namespace tuff {

// From "#rgb", "#rgba", "#rrggbb" or "#rrggbbaa", and not premultiplied.
inline std::optional<Color> FindHexColor(std::string_view text) {
  const auto packed = text.starts_with('#') ? ParseColorDigits(text.substr(1)) : std::nullopt;
  return packed ? std::optional(UnpackColor(*packed)) : std::nullopt;
}

// The same, but anything else is refused.
inline Color ParseHexColor(std::string_view text) {
  if (const std::optional<Color> color = FindHexColor(text)) return *color;
  USRefuse<"color.hex", R"("{:.100}" is not a colour, such as "#f80" or "#ff8800c0")">(text);
}

inline Color TimesAlpha(const Color& color) { return {Vec3(color) * color.a, color.a}; }

}  // namespace tuff
