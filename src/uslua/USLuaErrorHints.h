#pragma once

#include <string>
#include <string_view>

// A service that adds a line to the report of a Lua error whose cause the engine knows better.
struct USLuaErrorHints {
  // Returns the line to add, or an empty string.
  std::string (*explain)(std::string_view message) = nullptr;
};
