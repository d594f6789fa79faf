#include "Options.h"

#include <aku.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <cstdio>

namespace tuff::host {
namespace {

constexpr int kUsageError = 2;

std::string CheckFrameCount(const std::string& text) {
  constexpr size_t kMostDigits = 18;
  const bool isCount = !text.empty() && text.size() <= kMostDigits &&
                       text.find_first_not_of("0123456789") == std::string::npos;
  return isCount ? "" : "expected a whole number from 0 up, got \"" + text + '"';
}

std::string CheckFolderName(const std::string& text) {
  return text.empty() ? "expected a folder" : "";
}

}  // namespace

std::variant<Options, int> ParseOptions(int argc, const char* const* argv) {
  Options options;
  std::string frames;
  CLI::App app("Runs Lua scripts and games in the order given; by default main.lua.", "tuff");
  CLI::Option* paths = app.add_option("game", "SCRIPT.lua, FOLDER or GAME.zip")
                           ->expected(0, CLI::detail::expected_max_vector_size)
                           ->allow_extra_args();
  CLI::Option* code = app.add_option("-s", "Run a string of Lua")
                          ->type_name("CODE")
                          ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  app.add_flag("--headless", options.headless,
               "Use no display and no sound card; run on a virtual clock, as fast as possible");
  app.add_option("--frames", frames, "Stop after N frames")->type_name("N")->check(CheckFrameCount);
  app.add_option("--screenshot", options.screenshot, "Save the last frame")->type_name("F.png");
  app.add_option("--input", options.inputFile, "Play the input events in a file")->type_name("F");
  app.add_flag("--strict", options.strict, "Make the engine's warnings Lua errors");
  app.add_flag("--touch", options.touch, "Add a touch sensor that the mouse drives");
  app.add_option("--plugin", options.plugins, "Load C++ classes before any script")
      ->type_name("LIB.so")
      ->allow_extra_args(false);
  for (CLI::Option* folder :
       {app.add_option("--stubs", options.stubsFolder, "Write type stubs for editors, and exit"),
        app.add_option("--reference", options.referenceFolder,
                       "Write the API reference, and exit")}) {
    folder->type_name("DIR")->check(CheckFolderName)->excludes(paths)->excludes(code);
  }
  app.set_version_flag("--version", std::string("Tuff ") + AKUGetVersion());

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    std::fprintf(stderr, "tuff: %s (see tuff --help)\n", error.what());
    return kUsageError;
  }

  if (!frames.empty()) options.frames = std::stoll(frames);
  size_t nextPath = 0;
  size_t nextCode = 0;
  for (const CLI::Option* option : app.parse_order()) {
    if (option == paths) {
      options.sources.push_back({Source::Kind::Path, paths->results().at(nextPath++)});
    } else if (option == code) {
      options.sources.push_back({Source::Kind::Code, code->results().at(nextCode++)});
    }
  }
  if (options.sources.empty()) options.sources.push_back({Source::Kind::Path, "main.lua"});
  return options;
}

}  // namespace tuff::host
