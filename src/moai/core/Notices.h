#pragma once

#include "uslua/uslua.h"

namespace tuff {

// Warnings that stay warnings in strict mode, because the call did what the script meant or its
// result already reports the failure. Each text is shown once.
struct Notices {
  template <class... Args>
  static void Add(fmt::format_string<Args...> format, Args&&... args) {
    USLuaRuntime::Get().GetLog().WriteNotice(fmt::vformat(format, fmt::make_format_args(args...)));
  }
};

}  // namespace tuff
