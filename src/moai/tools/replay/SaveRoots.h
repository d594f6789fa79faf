#pragma once

#include <array>

#include "moai/tools/replay/TapeFormat.h"

namespace tuff {

// The folders that a replay's paths start from, on this machine.
class SaveRoots {
 public:
  // Takes the folders of the game that has just been opened.
  SaveRoots();

  const std::string& Get(tape::Root root) const { return mFolders.at(static_cast<size_t>(root)); }
  // These two convert between a tape's entry and a clean path, which must not be a root.
  tape::Found Name(tape::Found::Kind kind, const std::string& path) const;
  std::string GetPath(const tape::Found& found) const;

 private:
  std::array<std::string, static_cast<size_t>(tape::Root::Disk) + 1> mFolders;
};

// The result is empty if the file cannot be read.
std::string ChecksumOfFile(const std::string& path);

}  // namespace tuff
