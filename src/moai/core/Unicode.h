#pragma once

#include <string>
#include <string_view>

#include "moai/core/Result.h"

namespace tuff {

struct Utf8Character {
  char32_t code = 0;
  size_t size = 0;  // 0 if the bytes are not UTF-8.
};

// The first character of `text`.
Utf8Character ReadUtf8(std::string_view text);
void AppendUtf8(std::string& text, char32_t code);
bool IsUtf8(std::string_view text);
// Makes one character of each pair of UTF-16 surrogates that were encoded one by one, as escapes
// give them. A lone one becomes U+FFFD.
std::string JoinSurrogates(std::string_view text);

// A text file's content without its byte order mark; converted to UTF-8 if the mark is UTF-16's.
// Damaged UTF-16 fails, because the part before the damage might pass for the whole.
Result<std::string> DecodeWholeText(std::string bytes);
// The same up to any damage, for searching a file.
std::string DecodeText(std::string bytes);

}  // namespace tuff
