#pragma once

#include "uslua/uslua.h"

namespace tuff {

// Warnings that stay warnings in strict mode, because the call did what the script meant or its
// result already reports the failure. Each text is shown once.
struct Notices {
  template <USLiteral kId, USLiteral kFormat, USLogId kNumber = USLogId::Other, class... Values>
  static void Add(Values&&... values) {
    USLuaRuntime::Get().GetLog().WriteNotice(USDescribe<kId, kFormat, kNumber>(values...));
  }
};

}  // namespace tuff
