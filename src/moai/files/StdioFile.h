#pragma once

#include <cstdio>
#include <memory>
#include <string_view>

#include "moai/core/Result.h"

namespace tuff {

// Closes a file that the script did not close itself; see WrittenFiles::LeaveOpen.
struct StdioCloser {
  void operator()(FILE* file) const;
};
using StdioFile = std::unique_ptr<FILE, StdioCloser>;

// As fopen, on the context's FileSystem. A file for writing is listed in WrittenFiles, which must
// be told when it is flushed or closed.
Result<StdioFile> OpenStdio(std::string_view path, const char* mode);

}  // namespace tuff
