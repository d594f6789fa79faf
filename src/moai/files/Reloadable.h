#pragma once

#include <string>

namespace tuff {

struct FileChange {
  std::string path;  // Clean, in the letter case of what is there.
  // Of a small text file; otherwise empty.
  std::string before;
  std::string after;
};

// A bound object that was made from files. While a game is being developed, every such object is
// told of every file that is saved.
class Reloadable {
 public:
  virtual ~Reloadable() = default;

  // Returns whether the file was one of its own. If that no longer loads, it warns and stays as it
  // is.
  virtual bool Reload(const FileChange& change) = 0;
};

// Whether a path that a script gave leads to the changed file.
bool IsChanged(const FileChange& change, const std::string& absolutePath);

}  // namespace tuff
