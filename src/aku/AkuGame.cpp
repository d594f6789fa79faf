#include "aku/AkuCall.h"
#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"
#include "moai/sim/Game.h"
#include "moai/sim/Packer.h"
#include "moai/sim/Project.h"

using namespace tuff::aku;

namespace {

void RequireDone(const tuff::Status& status, AKUStatus failure) {
  if (!status) throw CallFailure(failure, status.GetReason());
}

}  // namespace

AKUStatus AKUOpenGame(const char* path) {
  return Call([&] { RequireOpened(tuff::OpenGame(Required(path, "the path")), path); });
}

AKUStatus AKUOverrideOptions(const char* options) {
  return Call(
      [&] { RequireDone(tuff::OverrideOptions(Required(options, "the text")), AKU_BAD_ARGUMENT); });
}

AKUStatus AKUStartGame() {
  return Call([] { RequireDone(tuff::StartGame(), AKU_BUSY); });
}

const char* AKUGetBootScript() {
  return Query([] { return tuff::Project::Get().GetSettings().boot.c_str(); });
}

AKUStatus AKUPackGame(const char* zipPath) {
  return Call([&] {
    const std::string path =
        tuff::FileSystem::Get().GetAbsoluteFilePath(Required(zipPath, "the path"));
    RequireDone(tuff::PackGame(tuff::CleanPath("/", path)), AKU_FAILED);
  });
}

int AKUGetWindowSetting(AKUWindowSetting setting) {
  return Query([&]() -> int {
    const tuff::WindowSettings& window = tuff::Project::Get().GetSettings().window;
    switch (setting) {
      case AKU_WINDOW_FULLSCREEN:
        return window.fullscreen ? 1 : 0;
      case AKU_WINDOW_MONITOR:
        return window.monitor;
      case AKU_WINDOW_RESIZABLE:
        return window.resizable ? 1 : 0;
      case AKU_WINDOW_HIGH_DPI:
        return window.IsHighDpi() ? 1 : 0;
    }
    throw CallFailure(AKU_BAD_ARGUMENT, "there is no such setting");
  });
}
