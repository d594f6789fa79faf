// MOAISim's part in the window, its monitors and the clipboard.

#include "moai/sim/MOAISim.h"

#include "moai/core/Unicode.h"
#include "moai/gfx/MOAIGfxDevice.h"
#include "moai/sim/ErrorScreen.h"
#include "moai/sim/HostCallbacks.h"
#include "moai/sim/MOAIEnvironment.h"

namespace {

using tuff::HostCallbacks;
using tuff::WindowSettings;

// This stands in for the clipboard of a host that has none.
struct PrivateClipboard : tuff::Service<PrivateClipboard> {
  std::string text;
};

template <HostCallbacks::Request HostCallbacks::*kRequest>
void AskHost() {
  if (const HostCallbacks::Request request = HostCallbacks::Get().*kRequest) request();
}

void SetFullscreen(bool fullscreen, std::optional<int> monitor) {
  if (monitor && (*monitor < 1 || *monitor > WindowSettings::kMostMonitors))
    USRefuse<"window.monitor", "monitors count from 1 to {}, got {}">(WindowSettings::kMostMonitors,
                                                                      *monitor);
  WindowSettings& window = MOAISim::Get().GetSettings().window;
  window.fullscreen = fullscreen;
  window.monitor = monitor.value_or(window.monitor);
  fullscreen ? AskHost<&HostCallbacks::enterFullscreen>()
             : AskHost<&HostCallbacks::exitFullscreen>();
}

std::vector<USLuaRef> ListMonitors() {
  std::vector<USLuaRef> monitors;
  const auto describe = HostCallbacks::Get().describeMonitor;
  int width = 0;
  int height = 0;
  int refreshRate = 0;
  while (describe) {
    const char* name =
        describe(static_cast<int>(monitors.size()) + 1, &width, &height, &refreshRate);
    if (!name) break;
    const USLuaRef& monitor = monitors.emplace_back(USLuaRef::NewTable());
    monitor.Set("name", name);
    monitor.Set("width", width);
    monitor.Set("height", height);
    monitor.Set("refreshRate", refreshRate);
  }
  return monitors;
}

std::string GetClipboard() {
  const auto get = HostCallbacks::Get().getClipboard;
  if (!get) return PrivateClipboard::Get().text;
  const char* text = get();
  return text ? text : "";
}

// X11 ends a process that sends it too much at once.
constexpr size_t kLongestClipboard = size_t{8} << 20U;
// X11 also gets the title in an older encoding, which can be several times as long.
constexpr size_t kLongestTitle = size_t{64} << 10U;

}  // namespace

void MOAISim::SetClipboard(const std::string& text) {
  if (text.size() > kLongestClipboard)
    USRefuse<"clipboard.tooLong", "the text is longer than the limit of 8 MiB">();
  if (!tuff::IsUtf8(text) || text.find('\0') != std::string::npos) {
    USRefuse<"clipboard.notText", "the text must be UTF-8, without a zero byte">();
  }
  PrivateClipboard::Get().text = text;
  if (const auto set = HostCallbacks::Get().setClipboard) set(text.c_str());
}

void MOAISim::OpenWindow(const char* title, int width, int height) {
  if (std::min(width, height) < 1 || std::max(width, height) > WindowSettings::kLargestSide) {
    USRefuse<"window.size", "each side must be from 1 to {} pixels, got {} by {}">(
        WindowSettings::kLargestSide, width, height);
  }
  if (std::string_view(title).size() > kLongestTitle)
    USRefuse<"window.title", "the title is longer than the limit of 64 KiB">();
  mSettings.OfferDesignSize(width, height);
  MOAIGfxDevice::Get().SetInitialWindowSize(width, height);
  mWindowTitle = title;
  if (const auto open = HostCallbacks::Get().openWindow) open(title, width, height);
  if (mTape) mTape->OnWindowOpened();
  MOAIEnvironment::Get().SetResolution(width, height);
}

bool MOAISim::RequestQuit() {
  // The player could not see a question that the game asked.
  if (tuff::ErrorScreen::IsOpen()) return true;
  const USLuaCallback* listener = FindListener(EVENT_QUIT_REQUEST);
  const USLuaScope scope;
  // A listener that fails must not trap the player.
  return !listener || !listener->CallForResults(scope, 1) || scope.GetValue(-1, true);
}

void MOAISim::BindWindow(USLuaState& state) {
  state.Constant("EVENT_QUIT_REQUEST", EVENT_QUIT_REQUEST);
  state.Constant("EVENT_FOCUS", EVENT_FOCUS);

  state.Function<&MOAISim::OpenWindow>("openWindow", "Opens the window, or resizes it.", "title",
                                       "width", "height");
  state.Function("enterFullscreenMode", "Makes the window fill the screen.",
                 [] { SetFullscreen(true, std::nullopt); });
  state.Function("exitFullscreenMode", "Gives the window its size back.",
                 [] { SetFullscreen(false, std::nullopt); });
  state.Function<&SetFullscreen>("setFullscreen",
                                 "Switches full screen, on the monitor of that number.",
                                 "fullscreen", Opt("monitor"));
  state.Function(
      "isFullscreen", "Returns whether the window is to fill the screen.",
      [] { return Get().mSettings.window.fullscreen; }, kUSLuaLeaf);
  state.Function(
      "setVsync", "Sets whether frames wait for the screen's refresh.",
      [](bool vsync) {
        Get().mSettings.window.vsync = vsync;
        AskHost<&HostCallbacks::applyWindowSettings>();
      },
      Opt("vsync", true));
  state.Function(
      "hasVsync", "Returns whether frames are to wait for the screen's refresh.",
      [] { return Get().mSettings.window.vsync; }, kUSLuaLeaf);
  state.Function(
      "setCursorCaptured",
      "Hides the cursor and holds it, so that the pointer moves without limit.",
      [](bool captured) {
        Get().mSettings.window.capturesCursor = captured;
        AskHost<&HostCallbacks::applyWindowSettings>();
      },
      Opt("captured", true));
  state.Function(
      "isCursorCaptured", "Returns whether the window is to hold the cursor.",
      [] { return Get().mSettings.window.capturesCursor; }, kUSLuaLeaf);
  state.Function<&ListMonitors>("getMonitors", "Lists the monitors, once the window is open.")
      .Returns("{ name: string, width: integer, height: integer, refreshRate: integer }[]");
  state.Function<&AskHost<&HostCallbacks::hideCursor>>("hideCursor",
                                                       "Hides the mouse cursor over the window.");
  state.Function<&AskHost<&HostCallbacks::showCursor>>("showCursor", "Shows the mouse cursor.");
  state.Function<&GetClipboard>("getClipboard",
                                "Returns the clipboard's text, which may be empty.");
  state.Function<&SetClipboard>("setClipboard", "Puts text on the clipboard.", "text");
  state.Function(
      "exit", "Ends the game in order after this frame, with 0 for success or 1 for failure.",
      [](int status) {
        // To whatever started the process, a higher status means that the engine broke down.
        if (status != EXIT_SUCCESS && status != EXIT_FAILURE)
          USRefuse<"sim.exitStatus", "the status must be 0 or 1, got {}; os.exit takes any">(
              status);
        Get().RequestExit(status);
      },
      Opt("status", 0), kUSLuaLeaf);
}
