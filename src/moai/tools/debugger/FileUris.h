#pragma once

#include <string>
#include <string_view>

// Some editors name sources by URIs such as file:///home/ada/my%20game/main.lua.
namespace tuff {

// What is not a file URI is returned as it is.
std::string PathOfFileUri(std::string_view uri);
std::string FileUriOfPath(std::string_view absolutePath);

}  // namespace tuff
