#pragma once

#include "uslua/USLuaMistakes.h"
#include "uslua/USLuaRuntime.h"

namespace tuff {

// Tells whether a script has raised an error, or made a bad call, since this object was made.
// Output that is still empty after a mistake is empty by accident, and must not replace a file.
class MistakeWatch {
 public:
  bool SawMistake() const { return Count() > mCountAtStart; }

 private:
  static uint64_t Count() {
    const auto* mistakes = USLuaRuntime::FindCurrentService<USLuaMistakes>();
    return mistakes ? mistakes->count : 0;
  }

  uint64_t mCountAtStart = Count();
};

}  // namespace tuff
