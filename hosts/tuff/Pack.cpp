#include "Pack.h"

#include <random>

#include "Context.h"
#include "Files.h"
#include "Handover.h"
#include "Runtime.h"

namespace tuff::host {
namespace {

namespace fs = std::filesystem;

void PackZip(const PackOptions& options, const fs::path& zip) {
  if (AKUPackGame(FromNative(zip).c_str()) != AKU_OK)
    throw HostError("cannot pack {}: {}", options.game, AKUGetLastError());
}

// The folder is first built under a temporary name, so that a failure leaves an earlier one intact.
void PackStandalone(const PackOptions& options, const fs::path& folder, const std::string& name) {
  Check(AKUCheckStandalonePlace(FromNative(folder).c_str()));
  const fs::path draft =
      weakly_canonical(folder).parent_path() / fmt::format(".tuff-pack-{}", std::random_device()());
  try {
    PackZip(options, draft / ToNative(name + ".zip"));
    CopyRuntime(draft, name);
    Check(AKUInstallStandalone(FromNative(draft).c_str(), FromNative(folder).c_str()));
  } catch (...) {
    std::error_code ignored;
    remove_all(draft, ignored);
    throw;
  }
  remove_all(draft);
}

}  // namespace

void Pack(const PackOptions& options) {
  const fs::path game = GetPlainPath(options.game);
  if (!is_directory(game)) throw HostError("{} is not a folder", options.game);
  const std::string name = FromNative(game.filename());
  const std::string output = options.output.empty()
                                 ? name + (options.standalone ? GetStandaloneSuffix() : ".zip")
                                 : options.output;
  const fs::path path = GetPlainPath(output);

  const Context context;
  // The game's own Lua checks its scripts. A standalone game must not ship with the other one.
  ChooseLuaForGame(options.lua, FromNative(game), options.standalone);
  Check(AKUSetWorkingDirectory(FromNative(game).c_str()));
  if (options.standalone) {
    PackStandalone(options, path, name);
  } else if (fs::path(path).replace_extension(".zip") != path) {
    throw HostError("the output's name must end in .zip, got {}", output);
  } else {
    PackZip(options, path);
  }
  fmt::print("{}Made {}\n", AKUGetPackReport(), output);
}

}  // namespace tuff::host
