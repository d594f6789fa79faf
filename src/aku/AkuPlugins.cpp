#include "aku/AkuCall.h"
#include "moai/files/FileSystem.h"
#include "platform/Library.h"

using namespace tuff::aku;

namespace {

void LoadPlugin(const char* path) {
  const std::string absolute = tuff::FileSystem::Get().GetAbsoluteFilePath(path);
  const tuff::platform::Library library(absolute);
  if (!library) {
    throw CallFailure(AKU_UNREADABLE, fmt::format("cannot load a plug-in: {}", library.GetError()));
  }
  const auto getVersion = library.Find<const char*()>("TuffGetPluginVersion");
  const auto start = library.Find<void()>("TuffStartPlugin");
  if (!getVersion || !start) {
    throw CallFailure(AKU_UNREADABLE,
                      fmt::format("{} is not a plug-in: it has no TUFF_PLUGIN", path));
  }
  if (std::string_view(getVersion()) != AKUGetVersion()) {
    throw CallFailure(AKU_UNREADABLE, fmt::format("{} was built for Tuff {}, and this is {}", path,
                                                  getVersion(), AKUGetVersion()));
  }
  try {
    const USLuaRuntime::Walk walk;
    start();
  } catch (const std::exception& error) {
    throw CallFailure(AKU_FAILED, fmt::format("{}: {}", path, error.what()));
  }
  MOAIContext::Get().GetLog().FlushWarnings();
}

}  // namespace

AKUStatus AKULoadPlugin(const char* path) {
  return Call([&] { LoadPlugin(Required(path, "the path")); });
}
