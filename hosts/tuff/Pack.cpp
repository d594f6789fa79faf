#include "Pack.h"

#include <functional>
#include <random>

#include "Context.h"
#include "Files.h"
#include "Handover.h"
#include "Launch.h"
#include "platform/Folders.h"
#include "platform/Process.h"

namespace tuff::host {
namespace {

namespace fs = std::filesystem;

void CheckPacked(const PackOptions& options, AKUStatus status) {
  if (status != AKU_OK) throw HostError("cannot pack {}: {}", options.game, AKUGetLastError());
}

// The folder is first filled under a temporary name, so that a failure leaves an earlier one
// intact.
void MakeFolder(const fs::path& folder, const std::function<void(const fs::path& draft)>& fill) {
  Check(AKUCheckStandalonePlace(FromNative(folder).c_str()));
  const fs::path draft = ToNative(platform::ResolveLinks(FromNative(folder))).parent_path() /
                         fmt::format(".tuff-pack-{}", std::random_device()());
  try {
    fill(draft);
    Check(AKUInstallStandalone(FromNative(draft).c_str(), FromNative(folder).c_str()));
  } catch (...) {
    platform::RemoveAll(FromNative(draft));
    throw;
  }
  platform::RemoveAll(FromNative(draft));
}

// The players lie beside a built executable, or in an installation's data.
fs::path FindPlayer(const std::string& target) {
  const fs::path beside = ToNative(platform::GetExecutablePath()).parent_path();
  for (const char* players : {"players", TUFF_INSTALLED_PLAYERS}) {
    if (fs::path player = beside / players / target; is_directory(player)) return player;
  }
  throw HostError("this Tuff has no {} player; in its source, run ./dev build{}", target,
                  target == "linux" ? "" : " --target " + target);
}

void PackWeb(const PackOptions& options, const fs::path& folder) {
  const std::string player = FromNative(FindPlayer("web"));
  const std::string page = FromNative(GetPlainPath(options.page));
  const std::string zip = FromNative(folder) + ".zip";
  MakeFolder(folder, [&](const fs::path& draft) {
    CheckPacked(options,
                AKUPackGameForWeb(player.c_str(), options.page.empty() ? nullptr : page.c_str(),
                                  FromNative(draft).c_str(), zip.c_str()));
  });
}

// Only a release for a named target gets a zip.
void PackStandalone(const PackOptions& options, const std::string& name, const fs::path& folder) {
  const bool isRelease = !options.target.empty();
  const std::string player = FromNative(FindPlayer(isRelease ? options.target : TUFF_OWN_TARGET));
  const std::string zip = FromNative(folder) + ".zip";
  MakeFolder(folder, [&](const fs::path& draft) {
    CheckPacked(options, AKUPackGameForDesktop(player.c_str(), GetOwnLua().c_str(), name.c_str(),
                                               FromNative(draft).c_str(),
                                               isRelease ? zip.c_str() : nullptr));
  });
}

std::string GetDefaultEnding(const PackOptions& options) {
  if (options.web) return "-web";
  if (!options.target.empty()) return '-' + options.target;
  return options.standalone ? "-" TUFF_OWN_TARGET : ".zip";
}

}  // namespace

void Pack(const PackOptions& options) {
  const fs::path game = GetPlainPath(options.game);
  if (!is_directory(game)) throw HostError("{} is not a folder", options.game);
  if (options.web && !options.lua.empty() && options.lua != "5.1")
    throw HostError("a browser runs games on Lua 5.1, so --web takes no other --lua");

  const Context context;
  // The Lua that will run the scripts checks them. A standalone game must not ship with the other.
  ChooseLuaForGame(options.web ? "5.1" : options.lua, FromNative(game),
                   options.standalone || options.web);
  Check(AKUSetWorkingDirectory(FromNative(game).c_str()));
  const std::string name =
      options.target.empty() ? FromNative(game.filename()) : AKUFindReleaseName();
  const std::string output =
      options.output.empty() ? name + GetDefaultEnding(options) : options.output;
  const fs::path path = GetPlainPath(output);
  const bool isZipName = path.extension() == ".zip";
  const bool makesBoth = options.web || !options.target.empty();
  if (makesBoth && isZipName) {
    throw HostError("with {} the output is a folder, and the zip gets its name; got {}",
                    options.web ? "--web" : "--target", output);
  }
  if (options.web) {
    PackWeb(options, path);
  } else if (options.standalone) {
    PackStandalone(options, name, path);
  } else if (!isZipName) {
    throw HostError("the output's name must end in .zip, got {}", output);
  } else {
    CheckPacked(options, AKUPackGame(FromNative(path).c_str()));
  }
  fmt::print("{}Made {}{}\n", AKUGetPackReport(), output,
             makesBoth ? fmt::format(" and {}.zip", FromNative(path.filename())) : "");
}

}  // namespace tuff::host
