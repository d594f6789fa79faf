#include "Pack.h"

#include <unistd.h>

#include "Context.h"
#include "Files.h"
#include "Runtime.h"

namespace tuff::host {
namespace {

namespace fs = std::filesystem;

constexpr const char* kStandaloneMark = ".tuff-standalone";

void PackZip(const PackOptions& options, const fs::path& zip) {
  if (AKUPackGame(zip.c_str()) != AKU_OK)
    throw HostError("cannot pack {}: {}", options.game, AKUGetLastError());
}

// It is built beside its place, so that a failure leaves an earlier one as it was.
void PackStandalone(const PackOptions& options, const fs::path& folder, const std::string& name) {
  if (exists(folder) && !exists(folder / kStandaloneMark) &&
      !(is_directory(folder) && is_empty(folder))) {
    throw HostError("{} exists, and is not a folder that tuff pack made", folder.string());
  }
  const fs::path way =
      canonical(fs::path(options.game)).lexically_relative(weakly_canonical(folder));
  if (*way.begin() != "..")
    throw HostError("{} would be replaced, and the game is in it", folder.string());
  const fs::path draft = folder.parent_path() / fmt::format(".tuff-pack-{}", getpid());
  try {
    // The zip has the game's name, which names the folder of its saves if nothing else does.
    PackZip(options, draft / (name + ".zip"));
    WriteTextFile(draft / kStandaloneMark, "tuff pack replaces this folder whole.\n");
    CopyRuntime(draft, name);
  } catch (...) {
    std::error_code ignored;
    remove_all(draft, ignored);
    throw;
  }
  remove_all(folder);
  rename(draft, folder);
}

}  // namespace

void Pack(const PackOptions& options) {
  const fs::path game = GetPlainPath(options.game);
  if (!is_directory(game)) throw HostError("{} is not a folder", options.game);
  const std::string name = game.filename().string();
  const std::string output =
      options.output.empty() ? name + (options.standalone ? "-linux" : ".zip") : options.output;
  const fs::path path = GetPlainPath(output);

  const Context context;
  Check(AKUSetWorkingDirectory(game.c_str()));
  if (options.standalone) {
    PackStandalone(options, path, name);
  } else if (fs::path(path).replace_extension(".zip") != path) {
    throw HostError("the output's name must end in .zip, got {}", output);
  } else {
    PackZip(options, path);
  }
  fmt::print("Made {}\n", output);
}

}  // namespace tuff::host
