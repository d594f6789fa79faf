#include "moai/project/Project.h"

#include <cerrno>
#include <cmath>
#include <nlohmann/json.hpp>

#include "moai/data/Sjson.h"
#include "moai/files/Disk.h"
#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"
#include "moai/files/Pattern.h"
#include "moai/sim/MOAISim.h"

namespace tuff {
namespace {

constexpr std::string_view kOptionsName = "tuff-options.json";
constexpr int kProjectVersion = 1;

using SettingKind = SjsonValue::Kind;

bool ReadSwitch(const SjsonValue& value) {
  return value.Require(SettingKind::Boolean, value.key).number != 0;
}

const std::string& ReadWords(const SjsonValue& value) {
  return value.Require(SettingKind::String, value.key).text;
}

int ReadCount(const SjsonValue& value, int largest) {
  const double number = value.Require(SettingKind::Number, value.key).number;
  if (number < 1 || number > largest || number != std::floor(number)) {
    throw SjsonError(value.line, fmt::format("{} must be a whole number from 1 to {}, got {}",
                                             value.key, largest, number));
  }
  return static_cast<int>(number);
}

std::vector<std::string> ReadPatterns(const SjsonValue& value) {
  std::vector<std::string> patterns;
  for (const SjsonValue& item : value.Require(SettingKind::Array, value.key).items) {
    patterns.push_back(item.Require(SettingKind::String, "a pattern").text);
    if (const auto expanded = ExpandBraces(item.text); !expanded)
      throw SjsonError(item.line, expanded.GetReason());
  }
  return patterns;
}

// A name is also part of a C function's, on the web.
std::vector<std::string> ReadNativeNames(const SjsonValue& value) {
  constexpr std::string_view kLetters =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.";
  std::vector<std::string> names;
  for (const SjsonValue& item : value.Require(SettingKind::Array, value.key).items) {
    const std::string& name = item.Require(SettingKind::String, "a name").text;
    if (name.find_first_not_of(kLetters) != std::string::npos || name.ends_with(".so") ||
        name.ends_with(".dll") || ('.' + name + '.').find("..") != std::string::npos) {
      throw SjsonError(item.line, fmt::format(R"({} takes names such as "game", which stands for )"
                                              R"(native/linux/game.so and its kin; got "{:.100}")",
                                              value.key, name));
    }
    if (std::ranges::count(names, name) == 0) names.push_back(name);
  }
  return names;
}

void ReadLua(const SjsonValue& value, ProjectSettings& settings) {
  const std::string name =
      value.kind == SettingKind::Number ? fmt::format("{}", value.number) : FoldCase(value.text);
  if (name != "luajit" && name != "5.1")
    throw SjsonError(value.line, R"(lua must be "luajit" or "5.1")");
  settings.lua = name;
}

void CheckVersion(const SjsonValue& value, ProjectSettings& settings) {
  if (value.kind == SettingKind::Number && value.number == kProjectVersion) return;
  settings.hasBadSyntaxOrVersion = true;
  if (value.kind != SettingKind::Number) {
    throw SjsonError(value.line, fmt::format("version is that of the file's format, and must be "
                                             "the number {}; the game's is gameVersion",
                                             kProjectVersion));
  }
  throw SjsonError(value.line, fmt::format("the file has version {}, and is read as version {}",
                                           value.number, kProjectVersion));
}

struct Setting {
  std::string_view path;
  bool isForPlayers;
  void (*read)(const SjsonValue& value, ProjectSettings& settings);
};

constexpr auto kSettings = std::to_array<Setting>({
    {"version", true, CheckVersion},
    {"identity", false,
     [](const SjsonValue& value, ProjectSettings& to) {
       if (!Project::IsFolderName(ReadWords(value))) {
         throw SjsonError(
             value.line,
             fmt::format("the identity must be a folder's name, got \"{}\"", value.text));
       }
       to.identity = value.text;
     }},
    {"title", false,
     [](const SjsonValue& value, ProjectSettings& to) { to.title = ReadWords(value); }},
    {"gameVersion", false,
     [](const SjsonValue& value, ProjectSettings& to) { to.gameVersion = ReadWords(value); }},
    {"icon", false,
     [](const SjsonValue& value, ProjectSettings& to) { to.icon = ReadWords(value); }},
    {"boot", false,
     [](const SjsonValue& value, ProjectSettings& to) { to.boot = ReadWords(value); }},
    {"lua", false, ReadLua},
    {"plugins", false,
     [](const SjsonValue& value, ProjectSettings& to) { to.plugins = ReadNativeNames(value); }},
    {"nativeModules", false,
     [](const SjsonValue& value, ProjectSettings& to) {
       to.nativeModules = ReadNativeNames(value);
     }},
    {"callbacks", false,
     [](const SjsonValue& value, ProjectSettings& to) { to.callbacks = ReadSwitch(value); }},
    {"strict", true,
     [](const SjsonValue& value, ProjectSettings& to) { to.strict = ReadSwitch(value); }},
    {"singleInstance", true,
     [](const SjsonValue& value, ProjectSettings& to) { to.singleInstance = ReadSwitch(value); }},
    {"interpolate", true,
     [](const SjsonValue& value, ProjectSettings& to) { to.interpolates = ReadSwitch(value); }},
    {"window.width", true,
     [](const SjsonValue& value, ProjectSettings& to) {
       to.window.width = ReadCount(value, WindowSettings::kLargestSide);
     }},
    {"window.height", true,
     [](const SjsonValue& value, ProjectSettings& to) {
       to.window.height = ReadCount(value, WindowSettings::kLargestSide);
     }},
    {"window.monitor", true,
     [](const SjsonValue& value, ProjectSettings& to) {
       to.window.monitor = ReadCount(value, WindowSettings::kMostMonitors);
     }},
    {"window.fullscreen", true,
     [](const SjsonValue& value, ProjectSettings& to) {
       to.window.fullscreen = ReadSwitch(value);
     }},
    {"window.resizable", true,
     [](const SjsonValue& value, ProjectSettings& to) { to.window.resizable = ReadSwitch(value); }},
    {"window.highDpi", true,
     [](const SjsonValue& value, ProjectSettings& to) { to.window.highDpi = ReadSwitch(value); }},
    {"window.vsync", true,
     [](const SjsonValue& value, ProjectSettings& to) { to.window.vsync = ReadSwitch(value); }},
    {"pack.exclude", false,
     [](const SjsonValue& value, ProjectSettings& to) { to.leftOutOfPack = ReadPatterns(value); }},
    {"pack.include", false,
     [](const SjsonValue& value, ProjectSettings& to) { to.takenIntoPack = ReadPatterns(value); }},
});

class SettingsReader {
 public:
  SettingsReader(std::string_view name, Project::Author author, ProjectSettings& settings)
      : mName(name), mAuthor(author), mSettings(settings) {}

  std::vector<std::string> Read(std::string_view text) {
    std::vector<SjsonError> faults;
    SjsonOptions options;
    options.faults = &faults;
    SjsonValue document = ParseSjson(text, options);
    for (const SjsonError& fault : faults) Note(fault);
    if (!faults.empty()) {
      mSettings.hasBadSyntaxOrVersion = true;
      LiftStraySettings(document);
    }
    for (const SjsonValue& value : document.items) Try([&] { ReadTopValue(value); });
    return std::move(mProblems);
  }

 private:
  static bool IsGroup(const SjsonValue& value) {
    return value.key == "window" || value.key == "pack";
  }

  static bool IsSetting(std::string_view path) {
    return std::any_of(kSettings.begin(), kSettings.end(),
                       [&](const Setting& setting) { return setting.path == path; });
  }

  // A group that lacks its closing brace has swallowed the settings after it.
  static void LiftStraySettings(SjsonValue& document) {
    for (size_t index = 0; index < document.items.size(); ++index) {
      if (!IsGroup(document.items[index])) continue;
      for (SjsonValue& inner : std::exchange(document.items[index].items, {})) {
        const bool isStray = IsGroup(inner) || IsSetting(inner.key);
        (isStray ? document : document.items[index]).items.push_back(std::move(inner));
      }
    }
  }

  void Note(const SjsonError& error) {
    mProblems.push_back(fmt::format("{}:{}: {}", mName, error.GetLine(), error.what()));
  }

  void Try(const std::function<void()>& read) {
    try {
      read();
    } catch (const SjsonError& error) {
      Note(error);
    }
  }

  void ReadTopValue(const SjsonValue& value) {
    if (!IsGroup(value)) return ReadSetting(value.key, value);
    for (const SjsonValue& inner : value.Require(SettingKind::Object, value.key).items) {
      Try([&] { ReadSetting(value.key + '.' + inner.key, inner); });
    }
    const WindowSettings& window = mSettings.window;
    if (value.key == "window" && mAuthor == Project::Author::Developer &&
        (window.width > 0) != (window.height > 0)) {
      throw SjsonError(value.line, "the window needs both a width and a height");
    }
  }

  void ReadSetting(const std::string& path, const SjsonValue& value) {
    std::string known;
    for (const Setting& setting : kSettings) {
      if (!setting.isForPlayers && mAuthor == Project::Author::Player) continue;
      if (setting.path == path) return setting.read(value, mSettings);
      known.append(known.empty() ? "" : ", ").append(setting.path);
    }
    throw SjsonError(value.line, fmt::format("\"{}\" is not one of the settings: {}", path, known));
  }

  std::string_view mName;
  Project::Author mAuthor;
  ProjectSettings& mSettings;
  std::vector<std::string> mProblems;
};

std::string GetOptionsPath() {
  return JoinPath(MOAISim::Get().GetSettings().userFolder, kOptionsName);
}

// NOLINTNEXTLINE(misc-no-recursion): the parser limits the depth
nlohmann::ordered_json OptionsToJson(const SjsonValue& value) {
  using Json = nlohmann::ordered_json;
  Json json = value.kind == SettingKind::Array ? Json::array() : Json::object();
  switch (value.kind) {
    case SettingKind::Null:
      return nullptr;
    case SettingKind::Boolean:
      return value.number != 0;
    case SettingKind::Number:
      return Json::parse(fmt::format("{}", value.number));  // Whole numbers stay whole.
    case SettingKind::String:
      return value.text;
    case SettingKind::Array:
      for (const SjsonValue& item : value.items) json.push_back(OptionsToJson(item));
      break;
    case SettingKind::Object:
      for (const SjsonValue& item : value.items) json[item.key] = OptionsToJson(item);
      break;
  }
  return json;
}

}  // namespace

std::vector<std::string> Project::Read(std::string_view text, std::string_view name, Author author,
                                       ProjectSettings& settings) {
  const bool hadSize = settings.window.HasSize();
  std::vector<std::string> problems = SettingsReader(name, author, settings).Read(text);
  // A game that opens its own window has not been written for another size.
  if (author == Author::Player && !hadSize) settings.window.width = settings.window.height = 0;
  return problems;
}

std::vector<std::string> Project::ReadFile(const std::string& folder, ProjectSettings& settings) {
  const std::string path = JoinPath(folder, kFileName);
  if (!FileSystem::Get().IsFile(path)) return {};
  settings.interpolates = true;
  const Result<std::string> text = FileSystem::Get().ReadText(path);
  if (!text) return {fmt::format("cannot read \"{}\": {}", path, text.GetReason())};
  return Read(*text, path, Author::Developer, settings);
}

bool Project::IsFolderName(std::string_view name) {
  constexpr std::string_view kForbidden("/\\\0", 3);
  return !name.empty() && name != "." && name != ".." &&
         name.find_first_of(kForbidden) == std::string_view::npos;
}

bool Project::Load(const std::string& folder) {
  mSettings = {};
  const std::vector<std::string> problems = ReadFile(folder, mSettings);
  for (const std::string& problem : problems) USWarn<"project.setting", "{}">(problem);
  SimSettings& inForce = MOAISim::Get().GetSettings();
  inForce.window = mSettings.window;
  inForce.interpolates = mSettings.interpolates;
  inForce.OfferDesignSize(mSettings.window.width, mSettings.window.height);
  return problems.empty();
}

std::vector<std::string> Project::Override(std::string_view text, std::string_view name) {
  SimSettings& inForce = MOAISim::Get().GetSettings();
  mSettings.window = inForce.window;
  mSettings.interpolates = inForce.interpolates;
  std::vector<std::string> problems = Read(text, name, Author::Player, mSettings);
  inForce.window = mSettings.window;
  inForce.interpolates = mSettings.interpolates;
  return problems;
}

void Project::LoadOptions() {
  const std::string path = GetOptionsPath();
  // This asks the disk, because asking FileSystem would create the per-user folder.
  if (disk::KindOf(path) != FileKind::File) return;
  const Result<std::string> text = FileSystem::Get().ReadText(path);
  if (!text)
    return USWarn<"file.unreadable", R"(cannot read "{}": {})", USLogId::FileNotFound>(
        path, text.GetReason());
  for (const std::string& problem : Override(*text, path)) USWarn<"project.option", "{}">(problem);
}

Status Project::SaveOptions() {
  FileSystem& files = FileSystem::Get();
  const std::string path = GetOptionsPath();
  const WindowSettings& window = MOAISim::Get().GetSettings().window;
  nlohmann::ordered_json options = {{"version", kProjectVersion}};
  if (files.IsFile(path)) {
    const Result<std::string> text = files.ReadText(path);
    if (!text) return text.GetFailure();
    try {
      options.update(OptionsToJson(ParseSjson(*text)));
    } catch (const SjsonError& error) {  // Rewriting the file would lose what it holds.
      return Failure{EINVAL, fmt::format("{}:{}: {}", path, error.GetLine(), error.what())};
    }
  }
  if (!options["window"].is_object()) options["window"] = nlohmann::ordered_json::object();
  options["window"]["fullscreen"] = window.fullscreen;
  options["window"]["monitor"] = window.monitor;
  if (window.vsync != Get().mSettings.window.vsync || options["window"].contains("vsync"))
    options["window"]["vsync"] = window.vsync;
  return files.WriteFile(
      path, options.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + '\n');
}

}  // namespace tuff
