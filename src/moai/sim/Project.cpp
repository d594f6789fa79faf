#include "moai/sim/Project.h"

#include <cerrno>
#include <cmath>
#include <nlohmann/json.hpp>

#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"
#include "moai/gameplay/Sjson.h"
#include "moai/shortcuts/Stage.h"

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

struct Setting {
  std::string_view path;
  bool isForPlayers;
  void (*read)(const SjsonValue& value, ProjectSettings& settings);
};

constexpr auto kSettings = std::to_array<Setting>({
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
    {"boot", false,
     [](const SjsonValue& value, ProjectSettings& to) { to.boot = ReadWords(value); }},
    {"callbacks", false,
     [](const SjsonValue& value, ProjectSettings& to) { to.callbacks = ReadSwitch(value); }},
    {"strict", true,
     [](const SjsonValue& value, ProjectSettings& to) { to.strict = ReadSwitch(value); }},
    {"singleInstance", true,
     [](const SjsonValue& value, ProjectSettings& to) { to.singleInstance = ReadSwitch(value); }},
    {"window.width", true,
     [](const SjsonValue& value, ProjectSettings& to) {
       to.window.width = ReadCount(value, Project::kLargestWindowSide);
     }},
    {"window.height", true,
     [](const SjsonValue& value, ProjectSettings& to) {
       to.window.height = ReadCount(value, Project::kLargestWindowSide);
     }},
    {"window.monitor", true,
     [](const SjsonValue& value, ProjectSettings& to) {
       to.window.monitor = ReadCount(value, Project::kMostMonitors);
     }},
    {"window.fullscreen", true,
     [](const SjsonValue& value, ProjectSettings& to) {
       to.window.fullscreen = ReadSwitch(value);
     }},
    {"window.resizable", true,
     [](const SjsonValue& value, ProjectSettings& to) { to.window.resizable = ReadSwitch(value); }},
    {"window.highDpi", true,
     [](const SjsonValue& value, ProjectSettings& to) { to.window.highDpi = ReadSwitch(value); }},
    {"pack.exclude", false,
     [](const SjsonValue& value, ProjectSettings& to) {
       for (const SjsonValue& item : value.Require(SettingKind::Array, value.key).items) {
         to.leftOutOfPack.push_back(item.Require(SettingKind::String, "a pattern").text);
       }
     }},
});

class SettingsReader {
 public:
  SettingsReader(std::string_view name, Project::Author author, ProjectSettings& settings)
      : mName(name), mAuthor(author), mSettings(settings) {}

  std::vector<std::string> Read(std::string_view text) {
    Try([&] {
      const SjsonValue document = ParseSjson(text);
      const SjsonValue* version = document.Find("version");
      if (version && version->Require(SettingKind::Number, "version").number != kProjectVersion) {
        throw SjsonError(version->line,
                         fmt::format("the file has version {}, and this engine reads version {}",
                                     version->number, kProjectVersion));
      }
      for (const SjsonValue& value : document.items) {
        if (value.key != "version") Try([&] { ReadTopValue(value); });
      }
    });
    return std::move(mProblems);
  }

 private:
  void Try(const std::function<void()>& read) {
    try {
      read();
    } catch (const SjsonError& error) {
      mProblems.push_back(fmt::format("{}:{}: {}", mName, error.GetLine(), error.what()));
    }
  }

  void ReadTopValue(const SjsonValue& value) {
    if (value.key != "window" && value.key != "pack") return ReadSetting(value.key, value);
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

std::vector<std::string> ReadSettingsFile(std::string_view path, Project::Author author,
                                          ProjectSettings& settings) {
  const Result<std::string> text = FileSystem::Get().ReadText(path);
  if (!text) return {fmt::format("cannot read \"{}\": {}", path, text.GetReason())};
  return Project::Read(*text, path, author, settings);
}

// Options hold nothing but objects, numbers and booleans, once they have been read without fault.
nlohmann::ordered_json OptionsToJson(const SjsonValue& value) {
  if (value.kind == SettingKind::Boolean) return value.number != 0;
  if (value.kind == SettingKind::Number) return static_cast<int>(value.number);
  nlohmann::ordered_json object = nlohmann::ordered_json::object();
  for (const SjsonValue& item : value.items) object[item.key] = OptionsToJson(item);
  return object;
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

std::vector<std::string> Project::ReadFile(ProjectSettings& settings) {
  if (!FileSystem::Get().IsFile(kFileName)) return {};
  return ReadSettingsFile(kFileName, Author::Developer, settings);
}

bool Project::IsFolderName(std::string_view name) {
  constexpr std::string_view kForbidden("/\\\0", 3);
  return !name.empty() && name != "." && name != ".." &&
         name.find_first_of(kForbidden) == std::string_view::npos;
}

void Project::Load() {
  mSettings = {};
  for (const std::string& problem : ReadFile(mSettings)) USWarn("{}", problem);
  Stage::Get().OfferSize(mSettings.window.width, mSettings.window.height);
}

void Project::SetOptionsFolder(const std::string& folder) {
  mOptionsPath = JoinPath(folder, kOptionsName);
}

void Project::LoadOptions() {
  // Asking the file system would make the folder.
  if (disk::KindOf(mOptionsPath) != FileKind::File) return;
  for (const std::string& problem : ReadSettingsFile(mOptionsPath, Author::Player, mSettings)) {
    USWarn("{}", problem);
  }
}

Status Project::SaveOptions() const {
  FileSystem& files = FileSystem::Get();
  nlohmann::ordered_json options = {{"version", kProjectVersion}};
  if (files.IsFile(mOptionsPath)) {
    const Result<std::string> text = files.ReadText(mOptionsPath);
    if (!text) return text.GetFailure();
    ProjectSettings unused;
    const std::vector<std::string> problems = Read(*text, mOptionsPath, Author::Player, unused);
    if (!problems.empty()) return Failure{EINVAL, problems.front()};
    options.update(OptionsToJson(ParseSjson(*text)));
  }
  options["window"]["fullscreen"] = mSettings.window.fullscreen;
  options["window"]["monitor"] = mSettings.window.monitor;
  return files.WriteFile(mOptionsPath, options.dump(2) + '\n');
}

}  // namespace tuff
