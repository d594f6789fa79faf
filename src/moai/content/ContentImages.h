#pragma once

#include "moai/content/ContentFiles.h"

namespace tuff {

// The clean paths that loading a map or an atlas may ask ContentTextures for. No image is opened,
// and it may run on any thread on which `readFile` may.
Result<std::vector<std::string>> ListContentImages(
    const std::string& path, std::function<Result<std::string>(const std::string&)> readFile);

}  // namespace tuff
