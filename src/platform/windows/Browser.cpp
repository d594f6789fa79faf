#include "platform/Browser.h"

// clang-format off
#include "platform/windows/Win32.h"
#include <objbase.h>
#include <shellapi.h>
// clang-format on

namespace tuff::platform {

bool OpenUrl(const std::string& url) {
  // The handler of a scheme may be a COM object.
  const HRESULT com = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
  constexpr intptr_t kLastError = 32;
  const HINSTANCE result =  // NOLINT(misc-misplaced-const)
      ShellExecuteW(nullptr, L"open", ToWide(url).c_str(), nullptr, nullptr, SW_SHOWNORMAL);
  if (SUCCEEDED(com)) CoUninitialize();
  return reinterpret_cast<intptr_t>(result) > kLastError;
}

}  // namespace tuff::platform
