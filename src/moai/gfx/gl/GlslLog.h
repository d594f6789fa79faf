#pragma once

#include <string>
#include <string_view>

namespace tuff {

// Rewrites a GLSL compiler's messages to start with "path:line: ". Drivers write the place as
// "0:12(3): ", "0(12) : " or "ERROR: 0:12: ", and any other line is left as it is.
std::string NameFileInLog(std::string_view log, std::string_view path);

}  // namespace tuff
