#pragma once

#include <cstdint>

#include "platform/Export.h"

namespace tuff {

// Records when a deck, grid or vertex buffer last changed shape. These do not know their props, so
// a partition polls GetLatest, and checks its props only when the value has changed.
class TUFF_API ShapeStamp {
 public:
  static uint64_t GetLatest();
  uint64_t Get() const { return mStamp; }

  // Changes are recorded only after this call, so setting up a new deck makes no partition check
  // its props.
  void NoteMeasured() { mIsMeasured = true; }
  void NoteEdit();

 private:
  uint64_t mStamp = 0;
  bool mIsMeasured = false;
};

}  // namespace tuff
