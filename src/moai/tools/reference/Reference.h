#pragma once

#include <string_view>

#include "moai/core/Result.h"

// These write one file for each class of the current context, and leave the folder's other files
// alone. They write nothing if one would replace a file that they did not write. Each entry that
// has no documentation is a warning.
namespace tuff {

Status WriteLuaStubs(std::string_view folder);
Status WriteReferencePages(std::string_view folder);

}  // namespace tuff
