#pragma once

#include "moai/files/FileTree.h"

namespace tuff {

// An observer that is told what the game is about to do to a file, before the file changes.
class FileWitness {
 public:
  virtual ~FileWitness() = default;

  // The game is about to read the file, or to ask whether it exists.
  virtual void BeforeUse(const Location& /*location*/) {}
  virtual void BeforeListing(const Location& /*folder*/) {}
  // This may be called on the thread of background saves, unless the run is repeatable.
  virtual void BeforeChange(const Location& location) = 0;
  // Comes after BeforeChange has been called for the folder and all that is in it.
  virtual void BeforeTreeChange(const Location& /*folder*/) {}
};

}  // namespace tuff
