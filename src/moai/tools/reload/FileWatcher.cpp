#include "moai/tools/reload/FileWatcher.h"

#include <algorithm>
#include <utility>

#include "moai/files/Disk.h"
#include "platform/Paths.h"

namespace tuff {
namespace {

constexpr std::chrono::milliseconds kPollInterval{50};
constexpr size_t kFilesPerPoll = 1000;
constexpr size_t kMostWatched = 100000;
constexpr uint64_t kLargestText = 256 << 10;

std::string ReadSmallText(const std::string& path, uint64_t size) {
  if (size == 0 || size > kLargestText) return {};
  const std::string text = *disk::ReadFile(path);
  return text.find('\0') == std::string::npos ? text : std::string();
}

}  // namespace

bool FileWatcher::IsFull() const { return mFiles.size() >= kMostWatched; }

void FileWatcher::Watch(const std::string& path) {
  // The kernel's files change by themselves, and reading one may block.
  if (platform::IsSystemPath(path) || IsFull()) return;
  const Stamp stamp = disk::StampOf(path);
  if (!mStampsAtUse.insert_or_assign(path, stamp).second) return;
  mFiles.push_back({path, stamp, stamp, ReadSmallText(path, stamp.size)});
}

bool FileWatcher::IsUsedAsItIs(const std::string& path) const {
  return mStampsAtUse.at(path) == disk::StampOf(path);
}

void FileWatcher::Report(File& file) {
  file.loaded = file.lastSeen;
  if (!file.loaded.exists || mIgnored.contains(file.path)) return;
  std::string before = std::exchange(file.text, ReadSmallText(file.path, file.loaded.size));
  mChanges.push_back({file.path, std::move(before), file.text});
}

void FileWatcher::Poll() {
  const auto now = std::chrono::steady_clock::now();
  if (now - mLastPoll < kPollInterval) return;
  mLastPoll = now;
  std::vector<size_t> due = std::exchange(mChanging, {});
  for (size_t count = std::min(kFilesPerPoll, mFiles.size()); count > 0; --count) {
    due.push_back(mNext = (mNext + 1) % mFiles.size());
  }
  std::ranges::sort(due);
  due.erase(std::unique(due.begin(), due.end()), due.end());
  for (const size_t index : due) {
    File& file = mFiles[index];
    const Stamp stamp = disk::StampOf(file.path);
    if (std::exchange(file.lastSeen, stamp) != stamp) {
      mChanging.push_back(index);
    } else if (stamp != file.loaded && stamp.size > 0) {
      // An empty file is one that an editor has yet to fill.
      Report(file);
    }
  }
}

void FileWatcher::LookAtAll() {
  for (File& file : mFiles) {
    file.lastSeen = disk::StampOf(file.path);
    if (file.lastSeen != file.loaded || ReadSmallText(file.path, file.lastSeen.size) != file.text) {
      Report(file);
    }
  }
}

std::vector<FileChange> FileWatcher::TakeChanges() { return std::exchange(mChanges, {}); }

}  // namespace tuff
