#include "moai/tools/replay/SaveRecorder.h"

#include <algorithm>

#include "moai/files/Disk.h"
#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"
#include "moai/project/Project.h"
#include "platform/Paths.h"

namespace tuff {
namespace {

using FoundKind = tape::Found::Kind;

constexpr size_t kBytesPerEntry = size_t{768} << 10U;

// The engine's loaders read these. If such a file was missing, the game lacked an asset, not a
// save.
constexpr auto kAssetEndings = std::to_array<std::string_view>(
    {".png", ".jpg",  ".jpeg",     ".webp",  ".bmp",  ".tga",   ".gif",  ".ogg",  ".wav",
     ".mp3", ".flac", ".opus",     ".ttf",   ".otf",  ".ttc",   ".woff", ".fnt",  ".tmx",
     ".tmj", ".tsx",  ".tsj",      ".pex",   ".vsh",  ".fsh",   ".glsl", ".vert", ".frag",
     ".zip", ".ase",  ".aseprite", ".atlas", ".ldtk", ".ldtkl", ".world"});

bool HasAssetEnding(std::string_view path) {
  const std::string name = FoldCase(NameOf(path));
  return std::ranges::any_of(kAssetEndings, [&](auto ending) { return name.ends_with(ending); });
}

double DateOf(const std::string& path) {
  const std::chrono::duration<double> age = disk::StampOf(path).modified.time_since_epoch();
  return std::clamp(age.count(), 0.0, tape::kLatestDate);
}

Location LocateQuietly(std::string_view path) {
  return FileSystem::Get().GetTree().Locate(std::string(path));
}

}  // namespace

bool ChangeRecorder::IsKnown(const std::string& path) const {
  for (std::string_view outer = path; !IsRoot(outer); outer = FolderOf(outer)) {
    if (mKnownTrees.contains(outer)) return true;
  }
  return mKnownFolders.contains(path) || IsRoot(path);
}

void ChangeRecorder::BeforeChange(const Location& location) {
  if (IsKnown(location.shownPath)) return;
  // The change may make the folders on its way, and may need the one that it starts in.
  Location top = location;
  Location folder = LocateQuietly(FolderOf(top.shownPath));
  while (folder.kind == FileKind::Missing && !IsRoot(folder.shownPath)) {
    top = std::exchange(folder, LocateQuietly(FolderOf(folder.shownPath)));
  }
  if (!IsKnown(folder.shownPath)) Keep(folder);
  Keep(top);
}

void ChangeRecorder::BeforeTreeChange(const Location& folder) {
  if (mKnownFolders.contains(folder.shownPath)) Write(FoundKind::NothingElse, folder.shownPath);
}

void ChangeRecorder::Keep(const Location& location) {
  if (location.kind == FileKind::File) return KeepFile(location);
  Write(location.kind == FileKind::Folder ? FoundKind::Folder : FoundKind::NothingElse,
        location.shownPath);
}

void ChangeRecorder::KeepFile(const Location& location) {
  const Result<InputFilePtr> file = location.OpenRead();
  Status status = file ? Status() : file.GetFailure();
  for (FoundKind kind = FoundKind::File; status; kind = FoundKind::MoreBytes) {
    InputFile& input = **file;
    std::string bytes(std::min<uint64_t>(kBytesPerEntry, input.GetLength() - input.GetCursor()), 0);
    bytes.resize(input.Read(bytes.data(), bytes.size()));
    status = input.GetStatus();
    Write(kind, location.shownPath, std::move(bytes), DateOf(location.path));
    if (input.GetCursor() == input.GetLength()) break;
  }
  if (status) return;
  WarnAboutTape(
      fmt::format(R"(a replay will lack "{}": {})", location.shownPath, status.GetReason()));
  Write(FoundKind::NothingElse, location.shownPath);
}

void ChangeRecorder::Write(FoundKind kind, const std::string& path, std::string bytes,
                           double modified) {
  if (kind == FoundKind::Folder) mKnownFolders.insert(path);
  if (kind == FoundKind::File || kind == FoundKind::NothingElse) mKnownTrees.insert(path);
  // Scripts cannot name such a file, since the engine takes a backslash for a slash.
  if (path.find('\\') != std::string::npos) return;
  tape::Found found = mRoots.Name(kind, path);
  found.bytes = std::move(bytes);
  found.modified = modified;
  mTape->Write(found);
  mTape->Flush();
}

SaveRecorder::SaveRecorder(std::shared_ptr<TapeFile> tape, const std::string& tapePath)
    : ChangeRecorder(std::move(tape)) {
  if (const SaveLedger* ledger = FileSystem::Get().GetLedger()) mWrittenBefore = ledger->Read();
  KeepUserFiles(mRoots.Get(tape::Root::UserFolder), tapePath);
}

void SaveRecorder::KeepUserFiles(const std::string& folder, const std::string& tapePath) {
  for (const FolderEntry& entry : FileSystem::Get().GetTree().List(LocateQuietly(folder))) {
    const Location location = LocateQuietly(JoinPath(folder, entry.name));
    std::error_code ignored;
    if (disk::IsLink(location.path)) {
      mAdmitted.push_back(location.shownPath);
    } else if (!std::filesystem::equivalent(platform::ToNative(location.path),
                                            platform::ToNative(tapePath), ignored)) {
      Keep(location);
      if (location.kind == FileKind::Folder) KeepUserFiles(location.shownPath, tapePath);
    }
  }
}

void SaveRecorder::Admit(const std::string& path) {
  mAdmitted.push_back(LocateQuietly(path).shownPath);
}

bool SaveRecorder::IsAdmitted(const std::string& path) const {
  return std::ranges::any_of(mAdmitted, [&](const auto& root) { return IsWithin(root, path); });
}

bool SaveRecorder::IsKnown(const std::string& path) const {
  return ChangeRecorder::IsKnown(path) ||
         (IsWithin(mRoots.Get(tape::Root::UserFolder), path) && !IsAdmitted(path));
}

bool SaveRecorder::IsSave(const Location& location) const {
  const std::string& path = location.shownPath;
  if (IsAdmitted(path) || mWrittenBefore.contains(path)) return true;
  if (location.kind != FileKind::Folder) return false;
  const auto next = mWrittenBefore.lower_bound(path + '/');
  return next != mWrittenBefore.end() && IsWithin(path, *next);
}

void SaveRecorder::BeforeUse(const Location& location) {
  if (IsKnown(location.shownPath)) return;
  const bool isMissing = location.kind == FileKind::Missing;
  if (IsSave(location) || (isMissing && !HasAssetEnding(location.shownPath))) {
    Keep(location);
  } else if (location.kind == FileKind::File) {
    NoteAsset(location);
  }
}

void SaveRecorder::BeforeListing(const Location& folder) {
  for (const FolderEntry& entry : FileSystem::Get().GetTree().List(folder)) {
    const Location location = LocateQuietly(JoinPath(folder.shownPath, entry.name));
    // In an admitted folder, only slots are sure to be the game's.
    const bool mayBePrivate = IsAdmitted(location.shownPath) && !entry.name.ends_with(".save");
    if (!IsKnown(location.shownPath) && IsSave(location) && !mayBePrivate) Keep(location);
  }
}

// The checksum lets a replay name a changed file, which may be a save that the ledger lacks.
void SaveRecorder::NoteAsset(const Location& location) {
  const std::string& path = location.shownPath;
  const std::string& game = mRoots.Get(tape::Root::Game);
  if (!IsWithin(game, path) || !mAssets.insert(path).second) return;
  const bool mayBeSave =
      !HasAssetEnding(path) && path != CleanPath(game, Project::Get().GetSettings().boot);
  Write(FoundKind::Asset, path, mayBeSave ? ChecksumOfFile(location.path) : "");
}

}  // namespace tuff
