#include "moai/files/SaveLedger.h"

#include <algorithm>
#include <sstream>
#include <utility>

#include "moai/files/Disk.h"
#include "moai/files/Path.h"

namespace tuff {

SaveLedger::SaveLedger(std::string userFolder)
    : mUserFolder(std::move(userFolder)),
      mListPath(JoinPath(JoinPath(std::string(FolderOf(mUserFolder)), ".saved-elsewhere"),
                         NameOf(mUserFolder))) {}

SaveLedger::Paths SaveLedger::Read() const {
  Paths paths;
  std::istringstream list(*disk::ReadFile(mListPath));
  for (std::string path; std::getline(list, path);) {
    if (disk::KindOf(path) == FileKind::File) paths.insert(path);
  }
  return paths;
}

void SaveLedger::BeforeChange(const Location& location) {
  const std::string& path = location.shownPath;
  if (location.kind == FileKind::Folder || IsWithin(mUserFolder, path) ||
      path.find('\n') != std::string::npos) {
    return;
  }
  const std::scoped_lock lock(mMutex);
  if (!mListed || !mListed->contains(path)) mUnlisted.insert(path);
}

// Saving works without the list, so a failure to write it is not reported.
void SaveLedger::Flush() {
  const std::scoped_lock lock(mMutex);
  if (mUnlisted.empty()) return;
  Paths lines = std::exchange(mUnlisted, {});
  // The first flush rewrites the list, which drops the files that have gone.
  const auto placement = mListed ? disk::Placement::Append : disk::Placement::Truncate;
  if (!mListed) {
    mListed = Read();
    if (std::ranges::includes(*mListed, lines)) return;
    lines.insert(mListed->begin(), mListed->end());
  }
  mListed->insert(lines.begin(), lines.end());
  std::string text;
  for (const std::string& path : lines) text += path + '\n';
  std::ignore = disk::WriteInPlace(mListPath, text, placement);
}

}  // namespace tuff
