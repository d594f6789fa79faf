#include "platform/Text.h"

#include <algorithm>
#include <locale>

#include "platform/windows/Win32.h"

// This needs windows.h before it.
#include <mlang.h>

namespace tuff::platform {
namespace {

// MinGW's libraries lack IID_IMultiLanguage2.
constexpr IID kMultiLanguage2{
    0xDCCFC164, 0x2B38, 0x11D2, {0xB7, 0xEC, 0x00, 0xC0, 0x4F, 0x8F, 0x5D, 0x9A}};

// MLang is the part of Windows that knows the encodings' names. Returns 0 for an unknown one.
UINT FindCodePage(const std::string& encoding) {
  const HRESULT started = CoInitializeEx(nullptr, COINIT_MULTITHREADED);
  MIMECSETINFO info{};
  IMultiLanguage2* languages = nullptr;
  if (SUCCEEDED(CoCreateInstance(CLSID_CMultiLanguage, nullptr, CLSCTX_INPROC_SERVER,
                                 kMultiLanguage2, reinterpret_cast<void**>(&languages)))) {
    BSTR name = SysAllocString(ToWide(encoding).c_str());
    if (FAILED(languages->GetCharsetInfo(name, &info))) info = {};
    SysFreeString(name);
    languages->Release();
  }
  if (SUCCEEDED(started)) CoUninitialize();
  return info.uiInternetEncoding;
}

// The system reports only that some byte is not valid, so this converts a line at a time.
Utf8Conversion ConvertCodePage(std::string_view bytes, UINT codePage) {
  // The system would drop the top bit of a byte that ASCII lacks.
  constexpr UINT kAscii = 20127;
  if (codePage == kAscii) {
    const std::string valid(bytes.begin(),
                            std::ranges::find_if(bytes, [](uint8_t byte) { return byte > 127; }));
    return {valid, valid.size() == bytes.size()};
  }
  Utf8Conversion conversion;
  std::wstring wide;
  while (!bytes.empty()) {
    const size_t size = std::min(bytes.find_first_of("\r\n"), bytes.size() - 1) + 1;
    wide.resize(size);
    wide.resize(MultiByteToWideChar(codePage, MB_ERR_INVALID_CHARS, bytes.data(),
                                    static_cast<int>(size), wide.data(), static_cast<int>(size)));
    if (wide.empty()) return conversion;
    conversion.text += FromWide(wide);
    bytes.remove_prefix(size);
  }
  conversion.isWhole = true;
  return conversion;
}

// Windows has no code pages for UTF-16 and UTF-32, and the C++ library converts both.
template <class Unit>
Utf8Conversion ConvertUnits(std::string_view bytes, bool isBigEndian) {
  std::basic_string<Unit> units(bytes.size() / sizeof(Unit), 0);
  for (size_t index = 0; index < units.size() * sizeof(Unit); ++index) {
    const size_t place =
        isBigEndian ? sizeof(Unit) - 1 - index % sizeof(Unit) : index % sizeof(Unit);
    units[index / sizeof(Unit)] |= static_cast<Unit>(static_cast<uint8_t>(bytes[index]))
                                   << 8 * place;
  }
  const auto& converter =
      std::use_facet<std::codecvt<Unit, char, std::mbstate_t>>(std::locale::classic());
  std::string text(4 * units.size(), '\0');
  std::mbstate_t state{};
  const Unit* unitsEnd = nullptr;
  char* textEnd = nullptr;
  converter.out(state, units.data(), units.data() + units.size(), unitsEnd, text.data(),
                text.data() + text.size(), textEnd);
  return {{text.data(), textEnd}, (unitsEnd - units.data()) * sizeof(Unit) == bytes.size()};
}

}  // namespace

std::optional<Utf8Conversion> ConvertToUtf8(std::string_view bytes, const std::string& encoding) {
  std::string name = encoding;
  CharUpperA(name.data());
  if (name.starts_with("UTF-32")) return ConvertUnits<char32_t>(bytes, name.ends_with("BE"));
  if (name.starts_with("UTF-16")) return ConvertUnits<char16_t>(bytes, name.ends_with("BE"));
  const UINT codePage =
      name.starts_with("CP") ? std::strtoul(&name[2], nullptr, 10) : FindCodePage(name);
  if (codePage == 0 || !IsValidCodePage(codePage)) return std::nullopt;
  return ConvertCodePage(bytes, codePage);
}

}  // namespace tuff::platform
