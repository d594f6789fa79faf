#pragma once

#include <string>
#include <vector>

#include "moai/core/Result.h"

namespace tuff {

struct ZipSource {
  std::string name;  // A folder's name ends in a slash.
  std::string diskPath;
  bool compress = true;
  bool isProgram = false;
};

// The same names and contents always give the same bytes. On failure an older file stays whole.
Status WriteZip(const std::string& diskPath, const std::vector<ZipSource>& sources,
                const std::string& comment);

}  // namespace tuff
