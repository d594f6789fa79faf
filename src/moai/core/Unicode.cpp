#include "moai/core/Unicode.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "platform/Text.h"

namespace tuff {
namespace {

struct ByteOrderMark {
  std::string_view bytes;
  std::string_view encoding;
};

const ByteOrderMark* FindByteOrderMark(std::string_view bytes) {
  // UTF-32LE comes first, because its mark starts with that of UTF-16LE.
  static constexpr auto kMarks = std::to_array<ByteOrderMark>({{{"\xFF\xFE\0\0", 4}, "UTF-32LE"},
                                                               {{"\0\0\xFE\xFF", 4}, "UTF-32BE"},
                                                               {"\xFF\xFE", "UTF-16LE"},
                                                               {"\xFE\xFF", "UTF-16BE"},
                                                               {"\xEF\xBB\xBF", "UTF-8"}});
  for (const ByteOrderMark& mark : kMarks) {
    if (bytes.starts_with(mark.bytes)) return &mark;
  }
  return nullptr;
}

// Returns the number of bytes before the first that is not valid UTF-8.
size_t MeasureUtf8(std::string_view text) {
  size_t valid = 0;
  while (valid < text.size()) {
    const size_t size = (text[valid] & 0x80) == 0 ? 1 : ReadUtf8(text.substr(valid)).size;
    if (size == 0) break;
    valid += size;
  }
  return valid;
}

}  // namespace

Utf8Character ReadUtf8(std::string_view text) {
  utf8proc_int32_t code = 0;
  const utf8proc_ssize_t size = utf8proc_iterate(
      reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
  if (size <= 0) return {};
  return {static_cast<char32_t>(code), static_cast<size_t>(size)};
}

void AppendUtf8(std::string& text, char32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
  text.append(reinterpret_cast<const char*>(bytes.data()), static_cast<size_t>(size));
}

bool IsUtf8(std::string_view text) { return MeasureUtf8(text) == text.size(); }

int LineNumberAt(std::string_view text, size_t offset) {
  int line = 1;
  for (size_t i = 0; i < std::min(offset, text.size()); ++i) {
    if (text[i] == '\n' || (text[i] == '\r' && text.substr(i + 1, 1) != "\n")) ++line;
  }
  return line;
}

Result<std::string> DecodedText::ToResult() && {
  if (fault) return Failure{EILSEQ, fmt::format("line {}: {}", fault.line, fault.cause)};
  return std::move(text);
}

DecodedText DecodeText(std::string bytes, std::string_view declared) {
  const ByteOrderMark* mark = FindByteOrderMark(bytes);
  const std::string encoding(mark ? mark->encoding : declared.empty() ? "UTF-8" : declared);
  if (mark) bytes.erase(0, mark->bytes.size());

  const bool isUtf8 = encoding == "UTF-8" || encoding == "utf-8";
  std::optional<platform::Utf8Conversion> converted =
      isUtf8 ? platform::Utf8Conversion{std::move(bytes), true}
             : platform::ConvertToUtf8(bytes, encoding);
  if (!converted)
    return {{}, {1, fmt::format("the encoding {:?} is unknown", encoding.substr(0, 40))}};

  DecodedText decoded{std::move(converted->text), {}};
  const size_t valid = MeasureUtf8(decoded.text);
  if (!converted->isWhole || valid < decoded.text.size()) {
    decoded.fault = {LineNumberAt(decoded.text, valid),
                     isUtf8 ? "the text is not UTF-8; save the file as UTF-8"
                            : fmt::format("the text is not valid {:.40}", encoding)};
  }
  return decoded;
}

DecodedText DecodeIfMarked(std::string bytes) {
  if (FindByteOrderMark(bytes)) return DecodeText(std::move(bytes));
  return {std::move(bytes), {}};
}

}  // namespace tuff
