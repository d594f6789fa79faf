#pragma once

#include <cstdio>
#include <memory>
#include <string_view>

#include "moai/files/Result.h"

namespace tuff {

struct StdioCloser {
  void operator()(FILE* file) const { std::fclose(file); }
};
using StdioFile = std::unique_ptr<FILE, StdioCloser>;

// As fopen, on the context's FileSystem.
Result<StdioFile> OpenStdio(std::string_view path, const char* mode);

}  // namespace tuff
