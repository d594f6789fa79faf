#pragma once

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <cstdio>
#include <optional>

#include "Options.h"

namespace tuff::host {

constexpr int kUsageError = 2;

inline void AddLuaOption(CLI::App& app, std::string& lua) {
  const std::vector<std::string> names(kLuaNames.begin(), kLuaNames.end());
  app.add_option("--lua", lua, "Use luajit or 5.1, whatever tuff.json says")
      ->type_name("NAME")
      ->envname("TUFF_LUA")
      ->transform(CLI::IsMember(names, CLI::ignore_case).description(""));
}

// Returns an exit status once the help, the version or a mistake has been printed.
inline std::optional<int> ParseArguments(CLI::App& app, int argc, const char* const* argv) {
  app.allow_windows_style_options(false);  // A path may start with a slash there too.
  try {
    app.parse(argc, argv);
    return std::nullopt;
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    std::fprintf(stderr, "tuff: %s (see %s --help)\n", error.what(), app.get_name().c_str());
    return kUsageError;
  }
}

}  // namespace tuff::host
