#include "moai/project/NativePacking.h"

#include <algorithm>

#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"
#include "moai/project/NativeCode.h"

namespace tuff::pack {
namespace {

bool IsForSystem(std::string_view path, std::string_view system) {
  return path.starts_with(native::FolderFor(system) + '/');
}

std::vector<std::string> ListFilesFor(std::string_view system, const Contents& contents) {
  std::vector<std::string> files = contents.paths;
  std::erase_if(files, [&](const std::string& path) {
    return !IsForSystem(path, system) || path.ends_with('/');
  });
  return files;
}

void DropFolder(std::string_view system, Contents& contents) {
  std::erase_if(contents.paths, [&](const auto& path) { return IsForSystem(path, system); });
}

void CheckDesktop(const ProjectSettings& settings, std::string_view system,
                  const Contents& contents, std::vector<std::string>& faults) {
  for (const native::Library& library : native::ListLibraries(settings)) {
    const std::string path = JoinPath(native::FolderFor(system), library.NameFile(system));
    if (!std::ranges::binary_search(contents.paths, path)) {
      faults.push_back(fmt::format("{} is missing or excluded; build {} for {}", path,
                                   library.Describe(), system));
    } else if (library.isPlugin) {
      const Status fits = native::CheckHeaders(path, *FileSystem::Get().ReadFile(path));
      if (!fits) faults.push_back(fits.GetReason());
    }
  }
}

// cmake/sdk/web/TuffConfig.cmake lists in a file what the player has been linked with.
void CheckWebPlayer(const ProjectSettings& settings, std::vector<std::string>& faults) {
  const std::string folder = native::FolderFor(native::kWeb);
  const Result<std::string> listing = FileSystem::Get().ReadText(JoinPath(folder, "linked.txt"));
  for (const native::Library& library : native::ListLibraries(settings)) {
    const std::string word =
        fmt::format(" {}:{} ", library.isPlugin ? "plugin" : "module", library.name);
    if (listing->find(word) != std::string::npos) continue;
    faults.push_back(fmt::format("{} has no player with {}; build one with tuff_add_web_player",
                                 folder, library.Describe()));
  }
  if (!listing) return;
  if (const Status fits = native::CheckHeaders(folder, *listing); !fits)
    faults.push_back(fits.GetReason());
}

}  // namespace

NativeChoice ChooseNativeCode(const ProjectSettings& settings, std::string_view system,
                              Contents& contents) {
  NativeChoice choice;
  if (!settings.HasNativeCode()) return choice;
  DropFolder(native::kWeb, contents);
  if (system == native::kWeb) CheckWebPlayer(settings, choice.faults);
  const bool hasNoDesktop = ListFilesFor(native::kLinux, contents).empty() &&
                            ListFilesFor(native::kWindows, contents).empty();
  for (const std::string_view desktop : {native::kLinux, native::kWindows}) {
    std::vector<std::string> files = ListFilesFor(desktop, contents);
    const bool isWanted = !files.empty() || (hasNoDesktop && desktop == native::GetOwnSystem());
    if (system.empty() ? isWanted : system == desktop) {
      CheckDesktop(settings, desktop, contents, choice.faults);
    } else if (system.empty()) {
      choice.warnings += fmt::format("warning: {} is empty, so the zip will not play there\n",
                                     native::FolderFor(desktop));
    }
    if (system == desktop) choice.files = std::move(files);
    if (!system.empty()) DropFolder(desktop, contents);
  }
  return choice;
}

}  // namespace tuff::pack
