#include <doctest/doctest.h>

#include <string>

#include "moai/core/Parsing.h"
#include "moai/core/Unicode.h"

using namespace std::string_literals;
using tuff::DecodeIfMarked;
using tuff::DecodeText;

TEST_CASE("a byte order mark tells the encoding, whatever the file declares") {
  for (const std::string& bytes : {"\xEF\xBB\xBFé"s, "\xFF\xFE\xE9\0"s, "\xFE\xFF\0\xE9"s,
                                   "\xFF\xFE\0\0\xE9\0\0\0"s, "\0\0\xFE\xFF\0\0\0\xE9"s}) {
    CHECK(*DecodeText(bytes, "windows-1251").ToResult() == "é");
    CHECK(*DecodeIfMarked(bytes).ToResult() == "é");
  }
}

TEST_CASE("a declared encoding is obeyed, even if the bytes would pass for UTF-8") {
  CHECK(DecodeText("é", "ISO-8859-1").text == "Ã©");
  CHECK(DecodeText(std::string(100000, '\x80'), "windows-1252").text.size() == 300000);
}

TEST_CASE("a file that does not decode is refused with its line") {
  const auto reason = [](const std::string& bytes, std::string_view declared = {}) {
    return DecodeText(bytes, declared).ToResult().GetReason();
  };
  for (const char* bad : {"\xE9", "\xC0\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE2\x82"}) {
    CHECK(reason("é\r\nb\rc\n"s + bad) == "line 4: the text is not UTF-8; save the file as UTF-8");
  }
  CHECK(reason("\x82\xA0\n\x82", "Shift_JIS") == "line 2: the text is not valid Shift_JIS");
  CHECK(reason("\xFF\xFE\n\0\0\xDC\n\0"s) == "line 2: the text is not valid UTF-16LE");
  CHECK(reason("a", "runes") == R"(line 1: the encoding "runes" is unknown)");
  CHECK(reason("\xE9", "ASCII//IGNORE") == R"(line 1: the encoding "ASCII//IGNORE" is unknown)");
}

TEST_CASE("a file of bytes is left alone unless it has a mark") {
  CHECK(*DecodeIfMarked("\xE9\xFF").ToResult() == "\xE9\xFF");
  CHECK(DecodeIfMarked("\xEF\xBB\xBF\n\xE9").fault.line == 2);
}

TEST_CASE("a real number must be the whole text") {
  double number = 7;
  CHECK_FALSE(tuff::ParseReal("", number));
  CHECK(number == 7);
  CHECK_FALSE(tuff::ParseReal("1,5", number));
  CHECK(number == 1);
  CHECK(tuff::ParseReal("-2.5e-1", number));
  CHECK(number == -0.25);
}

TEST_CASE("a colour has three or four channels of one or two digits") {
  CHECK(tuff::ParseColorDigits("f80") == 0xff0088ff);
  CHECK(tuff::ParseColorDigits("F804") == 0x440088ff);
  CHECK(tuff::ParseColorDigits("123456") == 0xff563412);
  CHECK(tuff::ParseColorDigits("12345678") == 0x78563412);
  for (const char* bad : {"", "12", "12345", "1234567", "123456789", "12g", "-12345", "0x1234"}) {
    CHECK_FALSE(tuff::ParseColorDigits(bad));
  }
}
