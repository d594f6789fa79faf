#pragma once

#include <functional>

#include "moai/core/MOAIContext.h"
#include "moai/files/FileTree.h"

namespace tuff {

class SaveLedger;

// The context's view of files, for every loader and for Lua's own functions: the disk, mounted
// archives and a working directory. It takes paths as scripts write them. It is for the context's
// thread; other threads get an InputFile or a copy of the tree. Failures are returned, not logged.
//
//   const Result<std::string> bytes = FileSystem::Get().ReadFile(path);
//   if (!bytes) WarnUnreadable(path, bytes.GetReason());
class TUFF_API FileSystem : public Service<FileSystem> {
 public:
  // Starts in the process's working directory.
  FileSystem();

  // These three work on the text, and do not look at the disk. A folder's path ends in a slash.
  std::string GetAbsoluteFilePath(std::string_view path) const;
  std::string GetAbsoluteFolderPath(std::string_view path) const;
  std::string GetRelativePath(std::string_view path) const;
  std::string GetWorkingDirectory() const;
  Status SetWorkingDirectory(std::string_view path);
  // Moves the process's working directory along with this one, as far as that is on the disk, for
  // native Lua modules. Only for a host with one context.
  void SetProcessFollows(bool follows);

  bool IsFile(std::string_view path) { return Locate(path).kind == FileKind::File; }
  bool IsFolder(std::string_view path) { return Locate(path).kind == FileKind::Folder; }
  Result<std::vector<FolderEntry>> List(std::string_view folder);

  Result<std::string> ReadFile(std::string_view path) { return Locate(path).ReadFile(); }
  // Reads a file as UTF-8; see DecodeText.
  Result<std::string> ReadText(std::string_view path);
  Result<InputFilePtr> OpenRead(std::string_view path) { return Locate(path).OpenRead(); }
  // Reads a script's text without any first line such as "#!/usr/bin/env tuff".
  Result<std::string> ReadScript(std::string_view path);
  // As luaL_loadfile: pushes the chunk and returns 0, or pushes a message and returns an error.
  int LoadScript(lua_State* L, std::string_view path);

  // Makes missing folders. If it fails or the process dies, the old file stays whole.
  Status WriteFile(std::string_view path, std::string_view bytes);
  Status MakeFolders(std::string_view path);
  // Names the per-user folder. It is made when it or a path in it is first used, so that a game
  // that saves nothing leaves nothing behind. `onUse` is called then, and must not use this file
  // system.
  void CreateOnFirstUse(std::string_view folder, std::function<void()> onUse = {});

  // `path` may be the archive's own path, which then becomes a folder.
  Status Mount(std::string_view path, std::string_view archivePath);
  void Unmount(std::string_view path);

  // These four are like FileTree's, but first complete any background save to the path.
  Location Locate(std::string_view path);
  // The same, but a strict game is not told when letter case or slashes are forgiven.
  Location LocateQuietly(std::string_view path);
  Location LocateForChange(std::string_view path);
  Location LocateForEdit(std::string_view path);
  Location LocateForTreeChange(std::string_view path);
  // Completes the background saves to the path or below it.
  void CompleteSaves(std::string_view path);
  // Returns the clean path to hand to the tree, or to another thread's copy of it.
  std::string Resolve(std::string_view path);
  const FileTree& GetTree() const { return mTree; }
  FileTree& GetTree() { return mTree; }
  // The result is null until there is a per-user folder.
  SaveLedger* GetLedger() const { return mLedger.get(); }

 private:
  struct UnusedFolder {
    std::string path;
    std::function<void()> onUse;
  };

  void MoveProcess() const;

  FileTree mTree;
  std::shared_ptr<SaveLedger> mLedger;
  std::string mWorkingDirectory;  // A clean path.
  std::vector<UnusedFolder> mUnusedFolders;
  bool mProcessFollows = false;
};

inline void WarnUnreadable(std::string_view path, std::string_view reason) {
  USWarn<"file.unreadable", R"(cannot read "{}": {})", USLogId::FileNotFound>(path, reason);
}

}  // namespace tuff
