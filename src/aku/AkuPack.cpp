#include "aku/AkuCall.h"
#include "moai/files/FileSystem.h"
#include "moai/project/DesktopPacker.h"
#include "moai/project/Packer.h"
#include "moai/project/Standalone.h"
#include "moai/project/WebPacker.h"

using namespace tuff::aku;

namespace {

struct PackTexts : tuff::Service<PackTexts> {
  std::string report;
  std::string releaseName;
};

std::string ToCleanPath(const char* path) {
  return tuff::FileSystem::Get().GetAbsoluteFilePath(Required(path, "the path"));
}

void KeepReport(const tuff::Result<std::string>& report) {
  PackTexts::Get().report = *report;
  if (!report) throw CallFailure(AKU_FAILED, report.GetReason());
}

}  // namespace

AKUStatus AKUPackGame(const char* zipPath) {
  return Call([&] {
    const tuff::Result<tuff::PackedGame> game = tuff::PackGame(ToCleanPath(zipPath));
    if (!game) KeepReport(game.GetFailure());
    KeepReport(game->report + tuff::WarnOfNativeModules(*game));
  });
}

AKUStatus AKUPackGameForWeb(const char* player, const char* page, const char* folder,
                            const char* zipPath) {
  return Call([&] {
    KeepReport(tuff::PackWebGame({ToCleanPath(player), page ? ToCleanPath(page) : "",
                                  ToCleanPath(folder), ToCleanPath(zipPath)}));
  });
}

AKUStatus AKUPackGameForDesktop(const char* player, const char* lua, const char* name,
                                const char* folder, const char* zipPath) {
  return Call([&] {
    KeepReport(tuff::PackDesktopGame({ToCleanPath(player), Required(lua, "the Lua"),
                                      Required(name, "the name"), ToCleanPath(folder),
                                      zipPath ? ToCleanPath(zipPath) : ""}));
  });
}

const char* AKUFindReleaseName() {
  return Query([] { return (PackTexts::Get().releaseName = tuff::FindReleaseName()).c_str(); });
}

const char* AKUGetPackReport() {
  return Query([] { return PackTexts::Get().report.c_str(); });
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
