#pragma once

#include "moai/files/SaveLedger.h"
#include "moai/tools/replay/SaveRoots.h"
#include "moai/tools/replay/TapeFile.h"

namespace tuff {

// Writes each file to a tape before the game first changes it, which is enough to undo the run.
class ChangeRecorder : public FileWitness {
 public:
  explicit ChangeRecorder(std::shared_ptr<TapeFile> tape) : mTape(std::move(tape)) {}

  void BeforeChange(const Location& location) override;
  void BeforeTreeChange(const Location& folder) override;
  const SaveRoots& GetRoots() const { return mRoots; }

 protected:
  // Whether the tape already records what was at the path.
  virtual bool IsKnown(const std::string& path) const;
  // Writes a file to the tape, or a folder without its entries, or the fact that nothing is there.
  void Keep(const Location& location);
  void Write(tape::Found::Kind kind, const std::string& path, std::string bytes = {},
             double modified = 0);

  const SaveRoots mRoots;
  const std::shared_ptr<TapeFile> mTape;

 private:
  void KeepFile(const Location& location);

  SaveLedger::Paths mKnownTrees;  // Known with all that is below them.
  SaveLedger::Paths mKnownFolders;
};

// Adds the saves that the game only reads, for a replay on another day or machine. A save is what
// lies in the per-user folder, has ever been written by the game, or was dropped on its window. No
// other file's content is kept.
class SaveRecorder final : public ChangeRecorder {
 public:
  // Writes the per-user folder at once, apart from the tape's own file.
  SaveRecorder(std::shared_ptr<TapeFile> tape, const std::string& tapePath);

  // Has a file, or those in a folder, recorded if the game uses them.
  void Admit(const std::string& path);
  void BeforeUse(const Location& location) override;
  void BeforeListing(const Location& folder) override;

 private:
  bool IsKnown(const std::string& path) const override;
  void KeepUserFiles(const std::string& folder, const std::string& tapePath);
  bool IsAdmitted(const std::string& path) const;
  bool IsSave(const Location& location) const;
  void NoteAsset(const Location& location);

  SaveLedger::Paths mWrittenBefore;
  // What the player dropped, and the links in the per-user folder. They may lead anywhere, so only
  // the files that the game uses there are recorded.
  std::vector<std::string> mAdmitted;
  SaveLedger::Paths mAssets;
};

}  // namespace tuff
