#pragma once

namespace tuff::platform {

// The operating system's name as scripts see it, such as "Linux" or "Windows".
const char* GetSystemName();

}  // namespace tuff::platform
