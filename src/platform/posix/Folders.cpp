#include "platform/Folders.h"

#include <filesystem>

namespace tuff::platform {

namespace fs = std::filesystem;

PathKind KindOf(const std::string& path) {
  std::error_code missing;
  const fs::file_status status = fs::status(path, missing);
  if (!exists(status)) return PathKind::Missing;
  if (is_directory(status)) return PathKind::Folder;
  return is_regular_file(status) ? PathKind::File : PathKind::Other;
}

bool IsLink(const std::string& path) {
  std::error_code missing;
  return fs::is_symlink(path, missing);
}

std::string ResolveLinks(const std::string& path) {
  std::error_code error;
  const fs::path real = fs::weakly_canonical(path, error);
  return error ? path : real.native();
}

std::error_code FollowLinks(std::string& path) {
  constexpr int kMaxLinks = 40;
  for (int links = 0; links < kMaxLinks; ++links) {
    std::error_code notALink;
    const fs::path target = fs::read_symlink(path, notALink);
    if (notALink) return {};
    path = fs::path(path).parent_path() / target;
  }
  return std::make_error_code(std::errc::too_many_symbolic_link_levels);
}

std::string SpellPath(const std::string& /*path*/) { return {}; }

std::vector<FolderItem> ListFolder(const std::string& folder) {
  std::vector<FolderItem> items;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    std::error_code broken;
    if (entry->exists(broken))
      items.push_back({entry->path().filename(), entry->is_directory(broken)});
  }
  return items;
}

std::error_code MakeFolders(const std::string& path) {
  std::error_code error;
  fs::create_directories(path, error);
  return error;
}

std::error_code Remove(const std::string& path) {
  std::error_code error;
  const bool isRemoved = fs::remove(path, error);
  return isRemoved || error ? error : std::make_error_code(std::errc::no_such_file_or_directory);
}

std::error_code RemoveAll(const std::string& path) {
  std::error_code error;
  fs::remove_all(path, error);
  return error;
}

}  // namespace tuff::platform
