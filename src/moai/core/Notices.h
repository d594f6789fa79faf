#pragma once

#include <string>
#include <unordered_set>

#include "moai/core/MOAIContext.h"

namespace tuff {

// Warnings that stay warnings in strict mode, because the call did what the script meant or its
// result already reports the failure. Each text is shown once.
class Notices : public Service<Notices> {
 public:
  template <class... Args>
  static void Add(fmt::format_string<Args...> format, Args&&... args) {
    Get().Show(fmt::vformat(format, fmt::make_format_args(args...)));
  }

 private:
  void Show(const std::string& text) {
    constexpr size_t kMaxRemembered = 10000;
    if (mShown.size() >= kMaxRemembered) mShown.clear();
    if (!mShown.insert(text).second) return;
    USLuaRuntime::Get().GetLog().Write(USLogLevel::Warning, "warning: " + text);
  }

  std::unordered_set<std::string> mShown;
};

}  // namespace tuff
