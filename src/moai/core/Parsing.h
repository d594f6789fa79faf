#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace tuff {

// Reads the number that `text` starts with, in any locale, and returns whether that was all of the
// text. The number may be infinite or NaN. It is left alone if the text starts with none.
bool ParseReal(std::string_view text, float& number);
bool ParseReal(std::string_view text, double& number);

// Reads the digits RGB, RGBA, RRGGBB or RRGGBBAA, and packs them as PackColor does.
std::optional<uint32_t> ParseColorDigits(std::string_view digits);

}  // namespace tuff
