#pragma once

#include <string_view>
#include <vector>

#include "moai/files/InputFile.h"

namespace tuff {

enum class FileKind { Missing, File, Folder };

struct FolderEntry {
  std::string name;
  FileKind kind;
};

}  // namespace tuff

// The operating system's files, by exact path. Safe on any thread.
namespace tuff::disk {

FileKind KindOf(const std::string& path);
std::vector<FolderEntry> List(const std::string& folder);
// The clean `path` with each name that does not exist replaced by one that differs only in letter
// case, as far as there are any.
std::string MatchCase(const std::string& path);
Status MakeFolders(const std::string& path);

Result<InputFilePtr> OpenRead(const std::string& path);
// These make missing folders, and leave the old file whole unless the new one is.
Status WriteFile(const std::string& path, std::string_view bytes);
Status WriteFile(const std::string& path, InputFile& source);

}  // namespace tuff::disk
