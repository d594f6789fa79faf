#include "moai/tools/replay/SaveCopy.h"

#include "moai/files/Disk.h"
#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"
#include "moai/files/SaveLedger.h"
#include "platform/Paths.h"

namespace tuff {

Status SaveCopy::Restore(const tape::Entry& entry) {
  using Kind = tape::Found::Kind;
  if (!std::holds_alternative<tape::Found>(entry)) return {};
  const auto& found = std::get<tape::Found>(entry);
  const std::string path = mRoots.GetPath(found);
  if (found.kind == Kind::Asset) {
    mAssetChecksums[path] = found.bytes;
    return {};
  }
  mAssetChecksums.erase(path);
  const bool isFolderAlready = mOverlay->KindOf(path) == FileKind::Folder;
  if (found.kind == Kind::Folder && isFolderAlready) return mOverlay->PrepareChange(path);
  // A folder that the recorded machine lacked may hold the game on this one.
  if (IsWithin(path, mRoots.Get(tape::Root::Game))) return {};
  mOverlay->Cover(path);
  if (found.kind == Kind::NothingElse) return {};

  const std::string copy = mOverlay->GetCopyPath(path);
  if (Status prepared = mOverlay->PrepareChange(path); !prepared) return prepared;
  if (found.kind == Kind::Folder) return disk::MakeFolders(copy);
  const auto placement =
      found.kind == Kind::File ? disk::Placement::Truncate : disk::Placement::Append;
  if (Status written = disk::WriteInPlace(copy, found.bytes, placement); !written) return written;
  using namespace std::chrono;
  const system_clock::time_point date(
      duration_cast<system_clock::duration>(duration<double>(found.modified)));
  std::error_code ignored;
  std::filesystem::last_write_time(platform::ToNative(copy), file_clock::from_sys(date), ignored);
  return {};
}

void SaveCopy::HideOtherSaves() {
  const SaveLedger* ledger = FileSystem::Get().GetLedger();
  if (!ledger) return;
  for (const std::string& path : ledger->Read()) {
    if (IsWithin(mRoots.Get(tape::Root::Game), path) && !mAssetChecksums.contains(path))
      mOverlay->Cover(path);
  }
}

void SaveCopy::ShowToGame() const { FileSystem::Get().GetTree().SetOverlay(mOverlay); }

std::vector<std::string> SaveCopy::ListChangedAssets() const {
  std::vector<std::string> names;
  for (const auto& [path, checksum] : mAssetChecksums) {
    if (!checksum.empty() && checksum != ChecksumOfFile(path))
      names.push_back(RelativePath(mRoots.Get(tape::Root::Game), path));
  }
  return names;
}

}  // namespace tuff
