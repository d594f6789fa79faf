#include "moai/project/NativeCopies.h"

#include <fmt/format.h>

#include <random>

#include "moai/data/Hasher.h"
#include "moai/files/Codec.h"
#include "moai/files/Disk.h"
#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"
#include "moai/project/UserFolder.h"

namespace tuff::native {
namespace {

constexpr std::string_view kLastUse = ".last-use";
// A game loads all of its code at its start, and a loaded library does not need its file.
constexpr std::chrono::minutes kKeptFor{10};

void RemoveOldCopies(const std::string& root) {
  for (const FolderEntry& entry : disk::List(root)) {
    const std::string folder = JoinPath(root, entry.name);
    const disk::FileStamp stamp = disk::StampOf(JoinPath(folder, kLastUse));
    if (!stamp.exists || std::chrono::system_clock::now() - stamp.modified < kKeptFor) continue;
    // Windows keeps the files that are in use, so the stamp must stay for another try.
    bool isEmptied = true;
    for (const FolderEntry& file : disk::List(folder)) {
      if (file.name != kLastUse && !disk::RemoveAll(JoinPath(folder, file.name))) isEmptied = false;
    }
    if (isEmptied) platform::RemoveAll(folder);
  }
}

}  // namespace

std::vector<std::string> ListFiles(const std::string& folder) {
  constexpr size_t kMostFolders = 1000;  // Links may make a loop.
  std::vector<std::string> files;
  std::vector<std::string> folders{""};
  for (size_t next = 0; next < std::min(folders.size(), kMostFolders); ++next) {
    const Result<std::vector<FolderEntry>> entries =
        FileSystem::Get().List(JoinPath(folder, folders[next]));
    for (const FolderEntry& entry : *entries) {
      if (entry.name.starts_with('.')) continue;
      (entry.kind == FileKind::Folder ? folders : files)
          .push_back(JoinPath(folders[next], entry.name));
    }
  }
  return files;
}

Result<std::string> CopyForLoading(const std::string& folder, const std::vector<std::string>& files,
                                   bool isFresh) {
  constexpr size_t kNameBytes = 12;
  const std::unique_ptr<Hasher> hasher = Hasher::Make(HashAlgorithm::Sha256);
  if (isFresh) hasher->Add(fmt::format("{} {}", std::random_device()(), std::random_device()()));
  std::vector<std::string> contents;
  for (const std::string& file : files) {
    Result<std::string> bytes = FileSystem::Get().ReadFile(JoinPath(folder, file));
    if (!bytes) return bytes.GetFailure();
    hasher->Add(fmt::format("{}/{}/", file, bytes->size()));
    hasher->Add(*bytes);
    contents.push_back(std::move(*bytes));
  }
  const std::string name = HexEncode(hasher->GetDigest().substr(0, kNameBytes)).bytes;
  const std::string root = UserFolder::PathOf(".native");
  const std::string copy = JoinPath(root, name);
  Status written = disk::WriteInPlace(JoinPath(copy, kLastUse), "\n", disk::Placement::Truncate);
  RemoveOldCopies(root);
  for (size_t i = 0; written && i < files.size(); ++i) {
    const std::string path = JoinPath(copy, files[i]);
    if (const Result<std::string> there = disk::ReadFile(path); !there || *there != contents[i])
      written = disk::WriteFile(path, contents[i]);
  }
  if (!written) return written.GetFailure();
  return copy;
}

}  // namespace tuff::native
