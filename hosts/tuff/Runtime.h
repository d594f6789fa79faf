#pragma once

#include <filesystem>
#include <string>

namespace tuff::host {

// Puts this executable and all that it needs in `folder`/runtime, and beside that a launcher called
// `name` for `name`.zip. It needs a current context.
void CopyRuntime(const std::filesystem::path& folder, const std::string& name);

}  // namespace tuff::host
