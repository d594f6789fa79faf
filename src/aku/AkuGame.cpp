#include "aku/AkuCall.h"
#include "moai/core/Notices.h"
#include "moai/project/Game.h"
#include "moai/project/GameIcon.h"
#include "moai/project/Project.h"
#include "moai/sim/MOAISim.h"

using namespace tuff::aku;

namespace {

struct Icon : tuff::Service<Icon> {
  std::string path;
  tuff::Result<tuff::Bitmap> original = tuff::Bitmap();
  tuff::Bitmap scaled;
};

struct GamepadMappings : tuff::Service<GamepadMappings> {
  std::string text;
};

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
  if (const AKUStatus loaded = AKULoadGameCode(nullptr); loaded != AKU_OK) return loaded;
  return Call([] { RequireDone(tuff::StartGame(), AKU_BUSY); });
}

const char* AKUGetBootScript() {
  return Query([] { return tuff::Project::Get().GetSettings().boot.c_str(); });
}

const unsigned char* AKUGetGameIcon(int side) {
  return Query([&]() -> const unsigned char* {
    constexpr int kLargestSide = 1024;
    if (side < 1 || side > kLargestSide)
      throw CallFailure(AKU_BAD_ARGUMENT, "an icon's side must be 1 to 1024");
    Icon& icon = Icon::Get();
    if (const std::string& path = tuff::Project::Get().GetSettings().icon; path != icon.path) {
      icon.path = path;
      icon.original = path.empty() ? tuff::Bitmap() : tuff::ReadIcon(path);
      if (!icon.original) tuff::Notices::Add<"project.icon", "{}">(icon.original.GetReason());
    }
    if (icon.original->IsEmpty()) return nullptr;
    icon.scaled = tuff::ScaleIcon(*icon.original, side);
    return icon.scaled.GetData();
  });
}

const char* AKUGetInstanceName() {
  return Query([]() -> const char* {
    const bool isSingle = tuff::Project::Get().GetSettings().singleInstance;
    return isSingle ? tuff::GetDocumentFolder().c_str() : nullptr;
  });
}

const char* AKUGetGamepadMappings() {
  return Query([] { return (GamepadMappings::Get().text = tuff::ReadGamepadMappings()).c_str(); });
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
      case AKU_WINDOW_VSYNC:
        return window.vsync ? 1 : 0;
      case AKU_WINDOW_CURSOR_CAPTURED:
        return window.capturesCursor ? 1 : 0;
    }
    throw CallFailure(AKU_BAD_ARGUMENT, "there is no such setting");
  });
}
