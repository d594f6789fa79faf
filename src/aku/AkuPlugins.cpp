#include <map>
#include <mutex>
#include <set>

#include "aku/AkuCall.h"
#include "aku/AkuLibraries.h"
#include "moai/files/Crc32.h"
#include "moai/files/FileObserver.h"
#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"
#include "moai/project/NativeCode.h"
#include "moai/project/NativeCopies.h"

namespace tuff::aku {
namespace {

struct ContextCode : Service<ContextCode> {
  std::map<std::string, PluginStart> linkedPlugins;
  std::map<std::string, lua_CFunction> linkedModules;
  std::set<std::string> loadedGames;  // By their folders.
  bool hasFreshTypes = false;
};

bool IsInDevelopment() { return FileObserver::Find() && FileObserver::Find()->seeUse; }

// Under --dev each start gets new copies, and with them the latest code and untouched globals.
std::string CopyCode(const std::string& folder, const std::vector<std::string>& files) {
  if (IsInDevelopment() && !std::exchange(ContextCode::Get().hasFreshTypes, true))
    USTypeInfo::RetirePluginTypes();
  const Result<std::string> copy = native::CopyForLoading(folder, files, IsInDevelopment());
  if (!copy) {
    throw CallFailure(AKU_UNREADABLE,
                      fmt::format("cannot copy the code in {}: {}", folder, copy.GetReason()));
  }
  return *copy;
}

void StartPlugin(PluginStart start, std::string_view name) {
  try {
    const USLuaRuntime::Walk walk;
    start();
  } catch (const std::exception& error) {
    throw CallFailure(AKU_FAILED, fmt::format("{}: {}", name, error.what()));
  }
  MOAIContext::Get().GetLog().FlushWarnings();
}

// The first load is of the file itself, so that it finds the libraries beside it.
bool HasBeenLoaded(const std::string& path) {
  static std::mutex mutex;
  static std::set<std::string> paths;
  const std::lock_guard lock(mutex);
  return !paths.insert(path).second;
}

void LoadPlugin(const std::string& name) {
  // The path is the host's, so it need not be spelt for every system.
  const Location file = FileSystem::Get().LocateQuietly(name);
  std::string path = file.path;
  if (file.kind == FileKind::File && (file.archive || (HasBeenLoaded(path) && IsInDevelopment()))) {
    const std::string base(NameOf(path));
    path = JoinPath(CopyCode(std::string(FolderOf(file.shownPath)), {base}), base);
  }
  StartPlugin(OpenPlugin(path, name), name);
}

void OfferModule(const std::string& name, lua_CFunction open) {
  const USLuaScope scope;
  lua_getfield(scope, LUA_REGISTRYINDEX, "_LOADED");
  scope.PushField(-1, "package");
  scope.PushField(-1, "preload");
  if (!lua_istable(scope, -1)) return;
  lua_pushcfunction(scope, open);
  scope.SetField(-2, name, USLuaValue{scope, scope.GetTop()});
}

// As `require` does, this drops all up to the first hyphen.
std::string NameOpener(const std::string& module) {
  std::string name = module.substr(module.find('-') + 1);
  std::ranges::replace(name, '.', '_');
  return "luaopen_" + name;
}

bool StartIfLinked(const native::Library& library) {
  const ContextCode& code = ContextCode::Get();
  const auto plugin = code.linkedPlugins.find(library.name);
  const auto module = code.linkedModules.find(library.name);
  if (library.isPlugin && plugin != code.linkedPlugins.end()) {
    StartPlugin(plugin->second, library.name);
  } else if (!library.isPlugin && module != code.linkedModules.end()) {
    OfferModule(library.name, module->second);
  } else {
    return false;
  }
  return true;
}

// The system knows a library that others need by its name, and keeps the first that it has loaded.
void RequireSameDependencies(const ProjectSettings& settings, const std::string& folder) {
  static std::mutex mutex;
  static std::map<std::string, uint32_t> checksums;
  const std::lock_guard lock(mutex);
  std::vector<std::string> others = native::ListFiles(folder);
  for (const native::Library& library : native::ListLibraries(settings))
    std::erase(others, library.NameFile(native::GetOwnSystem()));
  for (const std::string& file : others) {
    if (file.find(".so") == std::string::npos && !FoldCase(file).ends_with(".dll")) continue;
    const std::string path = JoinPath(folder, file);
    const uint32_t checksum = Crc32(*FileSystem::Get().ReadFile(path));
    if (checksums.try_emplace(path, checksum).first->second != checksum)
      throw CallFailure(AKU_FAILED, file + " has changed, and only a new run of tuff can load it");
  }
}

void LoadGameCode(const ProjectSettings& settings) {
  FileSystem& files = FileSystem::Get();
  if (!settings.HasNativeCode() || ContextCode::Get().loadedGames.contains(settings.root)) return;
  const std::string system = native::GetOwnSystem();
  std::string folder = JoinPath(settings.root, native::FolderFor(system));
  const std::string beside =
      JoinPath(std::string(FolderOf(settings.root)), native::kStandaloneFolder);
  if (files.Locate(settings.root).archive && !files.IsFolder(folder) && files.IsFolder(beside))
    folder = beside;

  if (IsInDevelopment()) RequireSameDependencies(settings, folder);

  std::string onDisk;
  for (const native::Library& library : native::ListLibraries(settings)) {
    if (StartIfLinked(library)) continue;
    const std::string file = library.NameFile(system);
    const std::string shown = JoinPath(native::FolderFor(system), file);
    if (!files.IsFile(JoinPath(folder, file))) {
      throw CallFailure(AKU_UNREADABLE,
                        fmt::format("tuff.json names {}, but {} is missing; build it for {}",
                                    library.Describe(), shown, system));
    }
    if (onDisk.empty()) {
      const Location place = files.Locate(folder);
      onDisk = place.archive || IsInDevelopment() ? CopyCode(folder, native::ListFiles(folder))
                                                  : place.path;
    }
    const std::string path = JoinPath(onDisk, file);
    if (library.isPlugin) {
      StartPlugin(OpenPlugin(path, shown), shown);
    } else {
      OfferModule(library.name, OpenLuaModule(path, shown, NameOpener(library.name)));
    }
  }
  ContextCode::Get().loadedGames.insert(settings.root);
}

// A player then sees the failure on the error screen, and --dev waits for the next build.
template <class Load>
void FailAsScript(Load load) {
  std::string problem;
  try {
    return load();
  } catch (const std::exception& error) {
    problem = error.what();
  }
  const USLuaScope scope;
  scope.Push(problem);
  MOAIContext::Get().ReportError(scope, nullptr, 0);
  throw CallFailure(AKU_SCRIPT_ERROR, problem);
}

}  // namespace
}  // namespace tuff::aku

using namespace tuff::aku;

AKUStatus AKULoadPlugin(const char* path) {
  return Call([&] {
    const auto load = [name = std::string(Required(path, "the path"))] { LoadPlugin(name); };
    IsInDevelopment() ? FailAsScript(load) : load();
  });
}

AKUStatus AKULoadGameCode(const char* folder) {
  return Call([&] {
    tuff::ProjectSettings settings = tuff::Project::Get().GetSettings();
    if (folder) {
      settings = {};
      settings.root = tuff::FileSystem::Get().GetAbsoluteFilePath(folder);
      for (const std::string& problem : tuff::Project::ReadFile(folder, settings))
        USWarn<"project.setting", "{}">(problem);
    }
    FailAsScript([&] { LoadGameCode(settings); });
  });
}

AKUStatus AKULinkPlugin(const char* name, void (*start)()) {
  return Call([&] {
    ContextCode::Get().linkedPlugins.insert_or_assign(Required(name, "the name"),
                                                      Required(start, "the function"));
  });
}

AKUStatus AKULinkLuaModule(const char* name, int (*open)(lua_State*)) {
  return Call([&] {
    ContextCode::Get().linkedModules.insert_or_assign(Required(name, "the name"),
                                                      Required(open, "the function"));
  });
}
