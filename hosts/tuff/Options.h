#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "Sources.h"

namespace tuff::host {

inline constexpr std::array kLuaNames{"5.1", "luajit"};

struct ToolOptions {
  std::string trace;
  std::string record;
  std::string replay;
  bool profile = false;
};

struct Options {
  std::vector<const char*> arguments;  // The whole command line.
  std::vector<Source> sources;
  std::vector<std::string> plugins;
  std::optional<int64_t> frames;
  std::string lua;  // One of kLuaNames, or empty.
  std::string screenshot;
  std::string inputFile;
  std::string stubsFolder;
  std::string referenceFolder;
  std::string overrides;  // The text for AKUOverrideOptions.
  ToolOptions tools;
  std::optional<int> devPort;
  bool dev = false;
  bool devWait = false;
  bool headless = false;
  bool strict = false;
  bool touch = false;

  bool DescribesApi() const { return !stubsFolder.empty() || !referenceFolder.empty(); }
};

// Returns the options, or an exit status once the help, the version or a mistake has been printed.
std::variant<Options, int> ParseOptions(int argc, const char* const* argv);

}  // namespace tuff::host
