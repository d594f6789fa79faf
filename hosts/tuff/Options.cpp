#include "Options.h"

#include <aku.h>
#include <fmt/core.h>

#include <set>

#include "Arguments.h"
#include "Commands.h"
#include "Files.h"

namespace tuff::host {
namespace {

constexpr int kLargestSide = 16384;
constexpr int kMostMonitors = 64;

std::optional<std::pair<int, int>> ParseSize(const std::string& text) {
  std::istringstream parts(text);
  int width = 0;
  int height = 0;
  char cross = 0;
  const bool isSize = parts >> width >> cross >> height && cross == 'x' && parts.eof();
  if (!isSize || std::min(width, height) < 1 || std::max(width, height) > kLargestSide)
    return std::nullopt;
  return std::pair(width, height);
}

std::string CheckSize(const std::string& text) {
  return ParseSize(text) ? "" : "expected a size such as 1280x720, got \"" + text + '"';
}

// The options that stand for settings of tuff.json.
class Overrides {
 public:
  explicit Overrides(CLI::App& app) {
    AddSwitch(app, "--strict,!--no-strict", mStrict,
              "Make the engine's warnings Lua errors, or not");
    AddSwitch(app, "--fullscreen,!--windowed", mFullscreen, "Start in full screen, or not");
    app.add_option("--monitor", mMonitor, "Use monitor N, counted from 1")
        ->type_name("N")
        ->check(CLI::Range(1, kMostMonitors).description(""));
    app.add_option("--size", mSize, "Resize the window that tuff.json opens")
        ->type_name("WxH")
        ->check(CheckSize);
  }

  bool IsStrict() const { return mStrict.value_or(false); }

  std::string GetText() const {
    std::string text = mStrict ? fmt::format("strict = {} window = {{", *mStrict) : "window = {";
    if (mFullscreen) text += fmt::format(" fullscreen = {}", *mFullscreen);
    if (mMonitor) text += fmt::format(" monitor = {}", *mMonitor);
    if (const auto size = ParseSize(mSize))
      text += fmt::format(" width = {} height = {}", size->first, size->second);
    return text + " }";
  }

 private:
  // CLI11 would set the value even if the flag is absent.
  static void AddSwitch(CLI::App& app, const char* names, std::optional<bool>& value,
                        const char* help) {
    app.add_flag_function(
        names, [&value](int64_t sum) { value = sum > 0; }, help);
  }

  std::optional<bool> mStrict;
  std::optional<bool> mFullscreen;
  std::optional<int> mMonitor;
  std::string mSize;
};

void AddToolOptions(CLI::App& app, ToolOptions& tools) {
  app.add_flag("--profile", tools.profile,
               "Show the profiler; F3 hides and shows it, also with --dev");
  app.add_option("--trace", tools.trace, "Write a trace that Perfetto opens")->type_name("F.json");
  CLI::Option* record =
      app.add_option("--record", tools.record, "Save the play-through")->type_name("F");
  app.add_option("--replay", tools.replay, "Play a saved one, and report where it differs")
      ->type_name("F")
      ->excludes(record);
}

std::string ListCommands() {
  std::string text = "Commands, each with a --help of its own:";
  for (const Command& command : GetCommands()) {
    if (command.summary) text += fmt::format("\n  tuff {:<23}{}", command.name, command.summary);
  }
  return text;
}

std::string CheckFrameCount(const std::string& text) {
  constexpr size_t kMostDigits = 18;
  const bool isCount = !text.empty() && text.size() <= kMostDigits &&
                       text.find_first_not_of("0123456789") == std::string::npos;
  return isCount ? "" : "expected a whole number from 0 up, got \"" + text + '"';
}

std::string CheckFolderName(const std::string& text) {
  return text.empty() ? "expected a folder" : "";
}

std::optional<std::string> FindSharedOutput(const Options& options) {
  std::set<std::filesystem::path> paths;
  for (const std::string& name : {options.screenshot, options.tools.trace, options.tools.record}) {
    std::error_code ignored;
    if (name.empty() || is_other(ToNative(name), ignored)) continue;  // Such as /dev/null.
    if (!paths.insert(GetPlainPath(name)).second) return name;
  }
  return std::nullopt;
}

}  // namespace

std::variant<Options, int> ParseOptions(int argc, const char* const* argv) {
  Options options;
  std::string frames;
  CLI::App app("Runs Lua scripts and games in the order given; by default the game in this folder.",
               "tuff");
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
  AddLuaOption(app, options.lua);
  Overrides overrides(app);
  CLI::Option* dev =
      app.add_flag("--dev", options.dev,
                   "Reload saved files, pause on errors, and serve a console and a debugger");
  app.add_option("--dev-port", options.devPort, "Serve them on port N, not 8833; with 0, on any")
      ->type_name("N")
      ->check(CLI::Range(0, UINT16_MAX).description(""))
      ->needs(dev);
  app.add_flag("--dev-wait", options.devWait, "Run nothing until a debugger has attached")
      ->needs(dev);
  AddToolOptions(app, options.tools);
  app.add_flag("--touch", options.touch, "Add a touch sensor that the mouse drives");
  app.add_option("--plugin", options.plugins, "Load C++ classes before any script")
      ->type_name("LIBRARY")
      ->allow_extra_args(false);
  for (CLI::Option* folder :
       {app.add_option("--stubs", options.stubsFolder, "Write type stubs for editors, and exit"),
        app.add_option("--reference", options.referenceFolder,
                       "Write the API reference, and exit")}) {
    folder->type_name("DIR")->check(CheckFolderName)->excludes(paths)->excludes(code);
  }
  app.set_version_flag("--version", std::string("Tuff ") + AKUGetVersion());

  app.footer(ListCommands());
  if (const std::optional<int> status = ParseArguments(app, argc, argv)) return *status;

  if (const std::optional<std::string> shared = FindSharedOutput(options)) {
    fmt::print(stderr, "tuff: two options name the file {}\n", *shared);
    return kUsageError;
  }

  options.arguments.assign(argv, argv + argc);
  options.strict = overrides.IsStrict();
  options.overrides = overrides.GetText();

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
  if (options.sources.empty()) options.sources.push_back({Source::Kind::Path, "."});
  return options;
}

}  // namespace tuff::host
