#include <algorithm>

#include "driver/Fuzz.h"
#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"

namespace {

void ReadArchivedFile(tuff::InputFile& file) {
  std::string start(std::min<uint64_t>(file.GetLength(), 1U << 18U), '\0');
  if (file.Read(start.data(), start.size()) < start.size()) return;
  const size_t middle = start.size() / 2;
  std::string again(start.size() - middle, '\0');
  file.Seek(static_cast<int64_t>(middle));
  again.resize(file.Read(again.data(), again.size()));
  tuff::fuzz::Require(start.substr(middle).starts_with(again), "a second read gives the same");
}

void ReadArchivedFolder(const std::string& folder) {
  tuff::FileSystem& files = tuff::FileSystem::Get();
  const auto entries = files.List(folder);
  for (const tuff::FolderEntry& entry : *entries) {
    const std::string path = tuff::JoinPath(folder, entry.name);
    const std::string clean = files.GetAbsoluteFilePath(path);
    tuff::fuzz::Require(tuff::FolderOf(clean) == files.GetAbsoluteFilePath(folder),
                        "an entry lies in its folder");
    if (entry.kind == tuff::FileKind::Folder) {
      ReadArchivedFolder(path);
    } else if (const auto file = files.OpenRead(path)) {
      ReadArchivedFile(**file);
    }
  }
}

}  // namespace

TUFF_FUZZ_TARGET(zip) {
  tuff::FileSystem& files = tuff::FileSystem::Get();
  if (!files.Mount("mounted", tuff::fuzz::WriteInput(bytes))) return;
  ReadArchivedFolder("mounted");
  files.Unmount("mounted");
}
