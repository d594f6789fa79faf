#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <vector>

namespace tuff {

// One copy of a game on this machine, described so that it can be recognised after it has been
// renamed, moved, edited or replaced by a later release.
struct GameCopy {
  enum class Kind { Folder, Zip, Script };
  // How sure it is that two copies are one game, from least to most.
  enum class Likeness { None, SimilarScripts, SameArchive, SamePlace, SameFile };
  // The lowest hashes of a text's runs of three words, in order: a bottom-k MinHash.
  using Sketch = std::vector<uint32_t>;

  // Both paths are clean. `bootScript` is the script itself for Kind::Script, and a zip is mounted
  // at its own path.
  static GameCopy Describe(Kind kind, const std::string& path, const std::string& bootScript);

  Likeness CompareWith(const GameCopy& earlier) const;
  // Whether it is still at its path, or has only been renamed there.
  bool Exists() const;

  Kind kind = Kind::Folder;
  std::string path;    // With its links resolved.
  std::string fileId;  // Stays the same when it is renamed, or moved within its disk.
  std::string folderId;
  uint32_t archiveChecksum = 0;
  // Both sketches are compared, since games may share a library that outweighs them, or a boot
  // script of one line.
  Sketch bootScript;
  Sketch allScripts;
};

std::ostream& operator<<(std::ostream& out, const GameCopy& copy);
std::istream& operator>>(std::istream& in, GameCopy& copy);

}  // namespace tuff
