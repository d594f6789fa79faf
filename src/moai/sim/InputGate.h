#pragma once

#include <map>
#include <set>

#include "moai/input/InputSource.h"

namespace tuff {

// Keeps the host's input from the game while it is closed. The game sees neither the press nor the
// release of a button that went down meanwhile. It still gets other releases, and the last
// positions of pointers and sticks, so that nothing stays held.
class InputGate {
 public:
  void Close() { mIsClosed = true; }
  void Open();
  bool IsClosed() const { return mIsClosed; }
  // Whether the event goes on to the game now.
  bool Admits(const InputEvent& event);

 private:
  std::set<InputSource> mKeptPresses;
  std::map<InputSource, InputEvent> mLastPositions;
  bool mIsClosed = false;
};

}  // namespace tuff
