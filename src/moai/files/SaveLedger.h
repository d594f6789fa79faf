#pragma once

#include <mutex>
#include <optional>
#include <set>

#include "moai/files/FileWitness.h"

namespace tuff {

// The files that a game has written outside its per-user folder, in this run or an earlier one.
// Nothing else tells a save beside the game's code from an asset, and a replay must know which is
// which. The list has a clean path on each line, and lies outside the per-user folder, so that the
// game does not find it among its saves.
class SaveLedger final : public FileWitness {
 public:
  using Paths = std::set<std::string, std::less<>>;

  explicit SaveLedger(std::string userFolder);
  SaveLedger(const SaveLedger&) = delete;
  SaveLedger& operator=(const SaveLedger&) = delete;
  ~SaveLedger() override { Flush(); }

  // Returns the listed files that still exist.
  Paths Read() const;
  void BeforeChange(const Location& location) override;
  // Adds the new files to the list. It is called once a frame, so that many files cost one write.
  void Flush();

 private:
  std::string mUserFolder;
  std::string mListPath;
  std::mutex mMutex;
  std::optional<Paths> mListed;
  Paths mUnlisted;
};

}  // namespace tuff
