#pragma once

#include <string>

#include "platform/Export.h"

namespace tuff {

struct FileChange {
  std::string path;  // The clean path, in the letter case of the file that is there.
  // The old and new content of a small text file. Both are empty for other files.
  std::string before;
  std::string after;
};

// A bound object that was made from files. While a game is being developed, every such object is
// told of every file that is saved.
class TUFF_API Reloadable {
 public:
  virtual ~Reloadable() = default;

  // Returns whether the file was one of its own. If the file no longer loads, the object warns and
  // stays as it is.
  virtual bool Reload(const FileChange& change) = 0;
};

// Whether a path that a script gave leads to the changed file.
TUFF_API bool IsChanged(const FileChange& change, const std::string& absolutePath);

}  // namespace tuff
