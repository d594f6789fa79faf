#include "platform/Folders.h"

#include "platform/Paths.h"
#include "platform/windows/Win32.h"

namespace tuff::platform {
namespace {

// Calls `visit` for each entry that matches the pattern, other than ".", ".." and removed files.
template <class Visit>
void Search(const std::wstring& pattern, Visit visit) {
  WIN32_FIND_DATAW entry{};
  HANDLE search =
      FindFirstFileExW(pattern.c_str(), FindExInfoBasic, &entry, FindExSearchNameMatch, nullptr, 0);
  if (search == INVALID_HANDLE_VALUE) return;
  do {
    const std::string name = FromWide(entry.cFileName);
    if (name != "." && name != ".." && !name.ends_with(kRemovedEnding)) visit(name, entry);
  } while (FindNextFileW(search, &entry));
  FindClose(search);
}

// A file that is kept in the cloud is a reparse point too, but stands for no other name.
bool IsLinkEntry(const WIN32_FIND_DATAW& entry) {
  return (entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
         IsReparseTagNameSurrogate(entry.dwReserved0);
}

}  // namespace

PathKind KindOf(const std::string& path) {
  if (IsDevicePath(path)) return PathKind::Other;
  DWORD attributes = GetFileAttributesW(ToSystemPath(path).c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES) return PathKind::Missing;
  const bool mayBeBroken = (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0;
  if (mayBeBroken && !OpenShared(path, FILE_READ_ATTRIBUTES)) return PathKind::Missing;
  return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? PathKind::Folder : PathKind::File;
}

bool IsLink(const std::string& path) {
  bool isLink = false;
  Search(ToSystemPath(path), [&](const auto&, const auto& entry) { isLink = IsLinkEntry(entry); });
  return isLink;
}

std::string ResolveLinks(const std::string& path) {
  std::string full = FromNative(ToSystemPath(path));
  for (size_t end = full.size(); end != std::string::npos && end > DriveOf(full).size();
       end = full.rfind('/', end - 1)) {
    const OwnedHandle file = OpenShared(full.substr(0, end), FILE_READ_ATTRIBUTES);
    if (!file) continue;
    const std::wstring real = ReadWideText([&](wchar_t* text, DWORD size) {
      return GetFinalPathNameByHandleW(file.get(), text, size, 0);
    });
    return real.empty() ? full : FromNative(real) + full.substr(end);
  }
  return full;
}

// A broken link is left as it is, and so is replaced by the file.
std::error_code FollowLinks(std::string& path) {
  if (IsLink(path)) path = ResolveLinks(path);
  return {};
}

std::string SpellPath(const std::string& path) { return ResolveLinks(path); }

std::vector<FolderItem> ListFolder(const std::string& folder) {
  std::vector<FolderItem> items;
  Search(ToSystemPath(folder + "/*"), [&](const std::string& name, const auto& entry) {
    if (!IsLinkEntry(entry) || KindOf(folder + '/' + name) != PathKind::Missing)
      items.push_back({name, (entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0});
  });
  return items;
}

// NOLINTNEXTLINE(misc-no-recursion): once for each name of the path
std::error_code MakeFolders(const std::string& path) {
  if (KindOf(path) == PathKind::Folder) return {};
  if (KindOf(path) != PathKind::Missing) return std::make_error_code(std::errc::not_a_directory);
  const size_t slash = path.find_last_of("/\\");
  if (slash != std::string::npos && slash > DriveOf(path).size()) {
    if (const std::error_code error = MakeFolders(path.substr(0, slash))) return error;
  }
  return ErrorUnless(CreateDirectoryW(ToSystemPath(path).c_str(), nullptr) ||
                     GetLastError() == ERROR_ALREADY_EXISTS);
}

// NOLINTNEXTLINE(misc-no-recursion): once for each level of folders
std::error_code RemoveAll(const std::string& path) {
  std::error_code error;
  if (!IsLink(path)) {
    Search(ToSystemPath(path + "/*"), [&](const std::string& name, const auto&) {
      if (!error) error = RemoveAll(path + '/' + name);
    });
  }
  if (!error) error = Remove(path);
  return error == std::errc::no_such_file_or_directory ? std::error_code() : error;
}

}  // namespace tuff::platform
