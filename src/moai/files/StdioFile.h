#pragma once

#include <cstdio>
#include <memory>
#include <string_view>

#include "moai/core/Result.h"

namespace tuff {

// Treats the file as left open; see WrittenFiles.
struct StdioCloser {
  void operator()(FILE* file) const;
};
using StdioFile = std::unique_ptr<FILE, StdioCloser>;

// As fopen, on the context's FileSystem. A file for writing is listed in WrittenFiles, which must
// hear of its flushing and closing.
Result<StdioFile> OpenStdio(std::string_view path, const char* mode);

}  // namespace tuff
