#pragma once

#include <string>

namespace tuff {

enum class FileKind { Missing, File, Folder };

struct FolderEntry {
  std::string name;
  FileKind kind;
};

}  // namespace tuff
