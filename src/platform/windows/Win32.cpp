#include "platform/windows/Win32.h"

namespace tuff::platform {

std::wstring ToWide(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  return wide;
}

std::string FromWide(std::wstring_view text) {
  std::string narrow(3 * text.size(), '\0');
  narrow.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                    narrow.data(), static_cast<int>(narrow.size()), nullptr,
                                    nullptr));
  return narrow;
}

std::wstring ToSystemPath(std::string_view path) {
  const std::wstring given = ToWide(path);
  std::wstring full = ReadWideText([&](wchar_t* text, DWORD size) {
    return GetFullPathNameW(given.c_str(), size, text, nullptr);
  });
  constexpr size_t kLongestFolder = MAX_PATH - 12;  // It must leave room for a name such as a.txt.
  if (full.size() < kLongestFolder || full.starts_with(LR"(\\?\)")) return full;
  return full.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + full.substr(1) : LR"(\\?\)" + full;
}

std::error_code ErrorUnless(bool hasSucceeded) {
  return {hasSucceeded ? 0 : static_cast<int>(GetLastError()), std::system_category()};
}

}  // namespace tuff::platform
