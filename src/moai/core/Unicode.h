#pragma once

#include <string>
#include <string_view>

#include "moai/core/Result.h"

namespace tuff {

struct Utf8Character {
  char32_t code = 0;
  size_t size = 0;  // 0 if the bytes are not UTF-8.
};

// Reads the first character of `text`.
Utf8Character ReadUtf8(std::string_view text);
void AppendUtf8(std::string& text, char32_t code);
bool IsUtf8(std::string_view text);

// Lines are numbered from 1, and end in LF, CR LF or CR.
int LineNumberAt(std::string_view text, size_t offset);

struct TextFault {
  explicit operator bool() const { return line != 0; }

  int line = 0;  // 0 if there is no fault.
  std::string cause;
};

struct DecodedText {
  // A failure's reason is "line 12: cause".
  Result<std::string> ToResult() &&;

  std::string text;  // After a fault it may be cut short, and is only fit for searching.
  TextFault fault;
};

// Turns a file into UTF-8 from the encoding that it states: by a byte order mark, which is dropped,
// or else by the name that it has `declared`. A file that states none must be UTF-8.
DecodedText DecodeText(std::string bytes, std::string_view declared = {});
// The same for formats that are made of bytes, such as Lua: a file without a mark is left alone.
DecodedText DecodeIfMarked(std::string bytes);

}  // namespace tuff
