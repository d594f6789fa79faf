#include "aku/AkuCall.h"
#include "moai/files/FileSystem.h"
#include "moai/project/Game.h"
#include "moai/project/Packer.h"
#include "moai/project/Project.h"
#include "moai/project/Standalone.h"
#include "moai/project/WebPacker.h"
#include "moai/sim/MOAISim.h"

using namespace tuff::aku;

namespace {

struct PackReport : tuff::Service<PackReport> {
  std::string text;
};

void RequireDone(const tuff::Status& status, AKUStatus failure) {
  if (!status) throw CallFailure(failure, status.GetReason());
}

std::string ToCleanPath(const char* path) {
  return tuff::FileSystem::Get().GetAbsoluteFilePath(Required(path, "the path"));
}

}  // namespace

AKUStatus AKUOpenGame(const char* path) {
  return Call([&] { RequireOpened(tuff::OpenGame(Required(path, "the path")), path); });
}

AKUStatus AKUOpenGameOfScript(const char* path) {
  return Call([&] { RequireOpened(tuff::OpenGameOfScript(Required(path, "the path")), path); });
}

const char* AKUFindLuaOfGame(const char* path, bool isScript) {
  return Query([&]() -> const char* {
    const std::string lua = tuff::FindLuaOfGame(Required(path, "the path"), isScript);
    if (lua.empty()) return nullptr;
    return lua == "luajit" ? "luajit" : "5.1";
  });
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
    const tuff::Result<tuff::PackedGame> game = tuff::PackGame(ToCleanPath(zipPath));
    PackReport::Get().text = game->report + tuff::WarnOfNativeModules(*game);
    if (!game) throw CallFailure(AKU_FAILED, game.GetReason());
  });
}

AKUStatus AKUPackGameForWeb(const char* player, const char* page, const char* folder,
                            const char* zipPath) {
  return Call([&] {
    const tuff::Result<std::string> report =
        tuff::PackWebGame({ToCleanPath(player), page ? ToCleanPath(page) : "", ToCleanPath(folder),
                           ToCleanPath(zipPath)});
    PackReport::Get().text = *report;
    if (!report) throw CallFailure(AKU_FAILED, report.GetReason());
  });
}

const char* AKUGetPackReport() {
  return Query([] { return PackReport::Get().text.c_str(); });
}

AKUStatus AKUCheckStandalonePlace(const char* folder) {
  return Call(
      [&] { RequireDone(tuff::pack::CheckStandalonePlace(ToCleanPath(folder)), AKU_FAILED); });
}

AKUStatus AKUInstallStandalone(const char* draft, const char* folder) {
  return Call([&] {
    RequireDone(tuff::pack::InstallStandalone(ToCleanPath(draft), ToCleanPath(folder)), AKU_FAILED);
  });
}

int AKUGetWindowSetting(AKUWindowSetting setting) {
  return Query([&]() -> int {
    const tuff::WindowSettings& window = MOAISim::Get().GetSettings().window;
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
