#pragma once

#include <string>

namespace tuff::host {

// Writes the template and the editor's stubs into a new or empty folder.
void MakeProject(const std::string& folder, bool hasPlugin);

}  // namespace tuff::host
