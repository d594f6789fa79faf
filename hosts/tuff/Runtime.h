#pragma once

#include <filesystem>
#include <string>

// What a standalone game needs on one system. A folder for each system defines these.
namespace tuff::host {

// The default ending of a standalone folder's name, such as "-linux".
std::string GetStandaloneSuffix();

// Puts this executable and all that it needs in `folder`/runtime, and beside that a launcher called
// `name` for `name`.zip. It needs a current context.
void CopyRuntime(const std::filesystem::path& folder, const std::string& name);

}  // namespace tuff::host
