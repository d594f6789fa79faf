#include "platform/Dialog.h"

#include "platform/windows/Win32.h"

namespace tuff::platform {

void ShowErrorDialog(const std::string& title, const std::string& message) {
  MessageBoxW(nullptr, ToWide(message).c_str(), ToWide(title).c_str(),
              MB_ICONERROR | MB_SETFOREGROUND | MB_TASKMODAL);
}

}  // namespace tuff::platform
