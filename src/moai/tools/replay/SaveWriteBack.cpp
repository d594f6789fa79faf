#include "moai/tools/replay/SaveWriteBack.h"

#include <fmt/core.h>

#include "moai/files/Path.h"
#include "moai/tools/replay/SaveRoots.h"

namespace tuff {
namespace {

constexpr std::chrono::seconds kWriteBackInterval{1};

}  // namespace

SaveWriteBack::SaveWriteBack(std::shared_ptr<FileOverlay> overlay, std::string shelf)
    : mOverlay(std::move(overlay)), mShelf(std::move(shelf)), mPassedOn(ListCopies()) {
  for (const auto& [path, version] : mPassedOn)
    mExpectedChecksums[path] = ChecksumOfFile(mOverlay->GetCopyPath(path));
}

void SaveWriteBack::BeforeChange(const Location& location) {
  const std::string& path = location.shownPath;
  if (location.kind != FileKind::Folder) mTouched.insert(path);
  const bool isStillReal = location.path == path && location.kind != FileKind::Missing;
  if (isStillReal && mPassedOn.emplace(path, Version{location.kind}).second)
    mExpectedChecksums[path] = ChecksumOfFile(path);
}

bool SaveWriteBack::IsDue() const {
  return !mTouched.empty() || std::chrono::steady_clock::now() - mLastRun > kWriteBackInterval;
}

SaveWriteBack::Versions SaveWriteBack::ListCopies() const {
  Versions versions;
  for (const std::string& path : mOverlay->ListCovered()) AddCopies(path, versions);
  return versions;
}

void SaveWriteBack::AddCopies(const std::string& path, Versions& versions) const {
  const std::string copy = mOverlay->GetCopyPath(path);
  if (disk::IsLink(copy)) return;
  const disk::FileStamp stamp = disk::StampOf(copy);
  // The engine's temporary files have names that start with ".tuff-".
  if (stamp.exists && !NameOf(path).starts_with(".tuff-")) {
    versions[path] = {FileKind::File, stamp};
  } else if (disk::KindOf(copy) == FileKind::Folder) {
    versions[path] = {FileKind::Folder};
    for (const FolderEntry& entry : disk::List(copy))
      AddCopies(JoinPath(path, entry.name), versions);
  }
}

std::vector<std::string> SaveWriteBack::Run() {
  mLastRun = std::chrono::steady_clock::now();
  const Versions before = std::exchange(mPassedOn, ListCopies());
  // A file's date is too coarse to show every change.
  const std::set<std::string> touched = std::exchange(mTouched, {});
  std::vector<std::string> messages;
  const auto passOn = [&](const std::string& path, FileKind kind) {
    const Status status = PassOn(path, kind, messages);
    if (!status)
      messages.push_back(
          fmt::format(R"(warning: cannot write "{}": {})", path, status.GetReason()));
    return static_cast<bool>(status);
  };

  // New versions go first, so that a crash in a rename leaves both names and not neither.
  bool areAllWritten = true;
  for (const auto& [path, version] : mPassedOn) {
    const auto old = before.find(path);
    if (old == before.end() || old->second != version || touched.contains(path))
      areAllWritten = passOn(path, version.kind) && areAllWritten;
  }
  for (auto old = before.rbegin(); areAllWritten && old != before.rend(); ++old) {
    if (mPassedOn.contains(old->first)) continue;
    // A folder of the disk is listed when it is touched, and has no copy until it is deleted.
    if (mOverlay->KindOf(old->first) == FileKind::Missing) passOn(old->first, FileKind::Missing);
  }
  return messages;
}

Status SaveWriteBack::PassOn(const std::string& path, FileKind kind,
                             std::vector<std::string>& messages) {
  const std::string copy = mOverlay->GetCopyPath(path);
  const std::string real = ChecksumOfFile(path);
  const std::string wanted = kind == FileKind::File ? ChecksumOfFile(copy) : "";
  const bool isReplaced = !real.empty() && real != wanted;
  if (isReplaced && real != mExpectedChecksums[path]) {
    std::string aside = JoinPath(mShelf, NameOf(path));
    for (int number = 2; disk::KindOf(aside) != FileKind::Missing; ++number)
      aside = JoinPath(mShelf, fmt::format("{}-{}", number, NameOf(path)));
    if (Status kept = disk::Duplicate(path, aside); !kept) return kept;
    messages.push_back(
        fmt::format(R"("{}" from before the restart is kept as "{}")", NameOf(path), aside));
  }
  mExpectedChecksums[path] = wanted;
  if (kind == FileKind::File) return real == wanted ? Status() : disk::Duplicate(copy, path);
  // A real folder stays if it holds files that the game has not seen.
  if (isReplaced || (kind == FileKind::Missing && disk::KindOf(path) == FileKind::Folder))
    std::ignore = disk::Remove(path);
  return kind == FileKind::Folder ? disk::MakeFolders(path) : Status();
}

}  // namespace tuff
