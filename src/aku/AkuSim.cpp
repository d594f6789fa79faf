#include "aku/AkuCall.h"
#include "moai/core/Clock.h"
#include "moai/sim/ErrorScreen.h"
#include "moai/sim/HostCallbacks.h"
#include "moai/sim/MOAISim.h"
#include "moai/widgets/Widgets.h"

using namespace tuff::aku;
using tuff::HostCallbacks;

AKUStatus AKUUpdate() {
  return CallOutermost([] {
    if (!FrameTakeover::Get().update()) MOAISim::Get().Update();
  });
}

AKUStatus AKUUpdateWithInterval(double seconds) {
  return CallOutermost([&] {
    if (!FrameTakeover::Get().update()) MOAISim::Get().UpdateWithInterval(seconds);
  });
}

AKUStatus AKUUpdateWithStep(double seconds) {
  return CallOutermost([&] {
    if (!FrameTakeover::Get().update()) MOAISim::Get().UpdateWithStep(seconds);
  });
}

AKUStatus AKUUseVirtualClock() {
  return Call([] { tuff::Clock::Get().AdvanceVirtualTime(0); });
}

double AKUGetSimStep() {
  return Query([] { return MOAISim::Get().GetStep(); });
}

AKUStatus AKUPause(bool pause) {
  return Call([&] { tuff::SubmitHostEvent({tuff::HostEvent::Kind::Pause, pause ? 1 : 0}); });
}

AKUStatus AKUSetFocus(bool focused) {
  return Call([&] { tuff::SubmitHostEvent({tuff::HostEvent::Kind::Focus, focused ? 1 : 0}); });
}

AKUStatus AKUDropFile(const char* path) {
  return Call([&] {
    const tuff::HostEvent drop{.kind = tuff::HostEvent::Kind::FileDrop,
                               .path = Required(path, "the path")};
    if (!tuff::ErrorScreen::IsOpen()) tuff::SubmitHostEvent(drop);
  });
}

bool AKURequestQuit() {
  return !Query([] { return !tuff::SubmitHostEvent({tuff::HostEvent::Kind::QuitRequest}); });
}

bool AKUIsExitRequested(int* status) {
  const std::optional<int> requested = Query([] { return MOAISim::Get().GetExitStatus(); });
  if (requested && status) *status = *requested;
  return requested.has_value();
}

bool AKUIsTextInputWanted(int rect[4]) {
  const std::optional<tuff::Rect> area = Query(tuff::FindTextInputArea);
  if (area && rect) {
    rect[0] = tuff::ToInt(area->xMin);
    rect[1] = tuff::ToInt(area->yMin);
    rect[2] = tuff::ToInt(area->Width());
    rect[3] = tuff::ToInt(area->Height());
  }
  return area.has_value();
}

AKUStatus AKUFinalizeSim() {
  return Call([] { MOAISim::Get().Finalize(); });
}

AKUStatus AKUSetFunc_OpenWindow(AKUOpenWindowFunc func) {
  return Call([&] { HostCallbacks::Get().openWindow = func; });
}

AKUStatus AKUSetFunc_EnterFullscreenMode(AKURequestFunc func) {
  return Call([&] { HostCallbacks::Get().enterFullscreen = func; });
}

AKUStatus AKUSetFunc_ExitFullscreenMode(AKURequestFunc func) {
  return Call([&] { HostCallbacks::Get().exitFullscreen = func; });
}

AKUStatus AKUSetFunc_ShowCursor(AKURequestFunc func) {
  return Call([&] { HostCallbacks::Get().showCursor = func; });
}

AKUStatus AKUSetFunc_HideCursor(AKURequestFunc func) {
  return Call([&] { HostCallbacks::Get().hideCursor = func; });
}

AKUStatus AKUSetFunc_Cursor(AKUCursorFunc func) {
  return Call([&] { HostCallbacks::Get().setCursor = func; });
}

AKUStatus AKUSetFunc_WindowSettings(AKURequestFunc func) {
  return Call([&] { HostCallbacks::Get().applyWindowSettings = func; });
}

AKUStatus AKUSetFunc_OpenUrl(AKUOpenUrlFunc func) {
  return Call([&] { HostCallbacks::Get().openUrl = func; });
}

AKUStatus AKUSetFunc_Monitor(AKUMonitorFunc func) {
  return Call([&] { HostCallbacks::Get().describeMonitor = func; });
}

AKUStatus AKUSetFunc_Clipboard(AKUGetClipboardFunc get, AKUSetClipboardFunc set) {
  return Call([&] {
    HostCallbacks::Get().getClipboard = get;
    HostCallbacks::Get().setClipboard = set;
  });
}

AKUStatus AKUSetFunc_Exit(AKUExitFunc func) {
  return Call([&] { HostCallbacks::Get().exit = func; });
}
