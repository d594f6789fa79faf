#pragma once

#include <string>

namespace tuff::platform {

// Shows a message box, and waits until it is closed. Only Windows has one that needs no toolkit.
void ShowErrorDialog(const std::string& title, const std::string& message);

}  // namespace tuff::platform
