#pragma once

#include <string>

namespace tuff::platform {

// Hands a URL to the user's browser or mail program, and returns whether that could be started. The
// system would run a program's path as readily, so the caller must have checked the scheme.
bool OpenUrl(const std::string& url);

}  // namespace tuff::platform
