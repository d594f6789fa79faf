#pragma once

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <cstdio>
#include <optional>

namespace tuff::host {

// Returns an exit status once the help, the version or a mistake has been printed.
inline std::optional<int> ParseArguments(CLI::App& app, int argc, const char* const* argv) {
  constexpr int kUsageError = 2;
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
