#include "moai/text/BMFontFile.h"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cmath>

#include "moai/core/Unicode.h"
#include "moai/files/Path.h"

namespace tuff {
namespace {

constexpr size_t kMaxBMFontMebibytes = 64;

struct BMFontCharset {
  std::string_view name;
  std::string_view number;
  std::string_view encoding;
};

// Windows' character sets, as the text and the binary form give them.
constexpr BMFontCharset kBMFontCharsets[] = {
    {"ansi", "0", "windows-1252"},      {"mac", "77", "macintosh"},
    {"shiftjis", "128", "Shift_JIS"},   {"greek", "161", "windows-1253"},
    {"turkish", "162", "windows-1254"}, {"vietnamese", "163", "windows-1258"},
    {"hebrew", "177", "windows-1255"},  {"arabic", "178", "windows-1256"},
    {"baltic", "186", "windows-1257"},  {"russian", "204", "windows-1251"},
    {"thai", "222", "windows-874"},     {"easteurope", "238", "windows-1250"}};

// A font that is not in Unicode has the bytes of its character set for codes.
void ConvertCodes(BMFontFile& font) {
  constexpr char32_t kFirstHigh = 0x80;
  const auto isHighByte = [](char32_t code) { return code >= kFirstHigh && code <= 0xff; };
  if (font.charset.empty() ||
      std::none_of(font.characters.begin(), font.characters.end(),
                   [&](const BMFontFile::Character& each) { return isHighByte(each.code); })) {
    return;
  }
  const std::string name = FoldCase(font.charset);
  const auto* charset =
      std::find_if(std::begin(kBMFontCharsets), std::end(kBMFontCharsets),
                   [&](const auto& each) { return each.name == name || each.number == name; });
  if (charset == std::end(kBMFontCharsets)) {
    font.remarks.push_back(fmt::format(
        "has the charset {:?}, which is not supported, so its codes are taken for Unicode's",
        font.charset.substr(0, 40)));
    return;
  }
  std::array<char32_t, kFirstHigh> codes{};
  for (char32_t byte = kFirstHigh; isHighByte(byte); ++byte) {
    const DecodedText letter =
        DecodeText(std::string(1, static_cast<char>(byte)), charset->encoding);
    codes[byte - kFirstHigh] =
        letter.fault || letter.text.empty() ? byte : ReadUtf8(letter.text).code;
  }
  const auto convert = [&](char32_t& code) {
    if (isHighByte(code)) code = codes[code - kFirstHigh];
  };
  for (BMFontFile::Character& character : font.characters) convert(character.code);
  for (BMFontFile::Pair& pair : font.kerning) {
    convert(pair.left);
    convert(pair.right);
  }
}

Status ReadAnyBMFontForm(std::string bytes, BMFontFile& font) {
  if (bytes.starts_with("BMF")) return ReadBMFontBinary(bytes, font);
  // The text form has no encoding. Exporters write the face's name, which is not read, in their
  // own.
  const Result<std::string> text = DecodeIfMarked(bytes).ToResult();
  if (!text) return text.GetFailure();
  const size_t start = text->find_first_not_of(" \t\r\n");
  if (start == std::string::npos) return Failure{EINVAL, "the file is empty"};
  if ((*text)[start] == '{')
    return Failure{ENOTSUP, "a BMFont in JSON is not supported; export it as text, XML or binary"};
  return (*text)[start] == '<' ? ReadBMFontXml(std::move(bytes), font)
                               : ReadBMFontText(*text, font);
}

}  // namespace

Result<BMFontFile> BMFontFile::Parse(std::string bytes) {
  if (bytes.size() > kMaxBMFontMebibytes << 20U)
    return Failure{EFBIG, fmt::format("it is past the limit of {} MiB", kMaxBMFontMebibytes)};
  BMFontFile font;
  if (const Status read = ReadAnyBMFontForm(std::move(bytes), font); !read)
    return read.GetFailure();
  if (font.characters.empty()) return Failure{EINVAL, R"(it has no "char" of a BMFont file)"};
  if (font.line.height <= 0) return Failure{EINVAL, R"(it has no "common" with a lineHeight)"};

  // The size is negative when it is the glyphs' height.
  font.size = font.size != 0 ? std::abs(font.size) : font.line.height;
  for (Character& character : font.characters) character.metrics.bearingY += font.line.ascent;
  ConvertCodes(font);
  return font;
}

}  // namespace tuff
