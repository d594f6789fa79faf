#pragma once

#include <map>

#include "moai/files/FileOverlay.h"
#include "moai/tools/replay/SaveRoots.h"

namespace tuff {

// Puts the saves of a tape into an overlay, through which the game then sees the disk.
class SaveCopy {
 public:
  SaveCopy(std::shared_ptr<FileOverlay> overlay, SaveRoots roots)
      : mRoots(std::move(roots)), mOverlay(std::move(overlay)) {}

  // Ignores entries that are not about files.
  Status Restore(const tape::Entry& entry);
  // Hides the viewer's own per-user folder. Call it first.
  void HideUserFolder() { mOverlay->Cover(mRoots.Get(tape::Root::UserFolder)); }
  // Hides the viewer's own saves beside the game's code, which the recorded run never met.
  void HideOtherSaves();
  void ShowToGame() const;

  // Lists the assets that differ from the recording's, by their paths in the game's folder.
  std::vector<std::string> ListChangedAssets() const;
  FileOverlay& GetOverlay() const { return *mOverlay; }

 private:
  SaveRoots mRoots;
  std::shared_ptr<FileOverlay> mOverlay;
  std::map<std::string, std::string> mAssetChecksums;  // By clean path.
};

}  // namespace tuff
