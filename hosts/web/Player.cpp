// The part of the web player that is shared with the desktop's, or that Aku calls back. The scripts
// in page/ do the rest, and call Aku themselves.

#include <aku.h>

#include <array>
#include <lua.hpp>
#include <optional>
#include <vector>

#include "HostError.h"
#include "InputDevice.h"
#include "KeyTranslator.h"

// These are in imports.js, but for the last, which is Emscripten's. A text lasts until the next.
extern "C" {
void PageOpenWindow(const char* title, int width, int height);
void PageUpdateFullscreen();
void PageSetCursorVisible(bool visible);
void PageSetCursor(const unsigned char* pixels, int width, int height, int hotX, int hotY);
bool PageOpenUrl(const char* url);
const char* PageGetClipboard();
void PageSetClipboard(const char* text);
const char* PageGetCharacterAt(int position);
void PageDescribeMonitor(int* width, int* height);
void PageFeedSpeaker();
void PageExit(int status);
AKUGlFunction emscripten_webgl_get_proc_address(const char* name);
}

// The build writes this, to name a game's plug-ins and native modules; see WebPlayer.cmake.
extern "C" void PlayerLinkCode();

namespace tuff::host {
namespace {

struct Page {
  InputDevice input;
  KeyTranslator keys = {};
  std::vector<float> mix = {};
};

std::optional<Page> gPage;

const char* DescribeMonitor(int number, int* width, int* height, int* refreshRate) {
  constexpr int kUsualRate = 60;  // A browser does not tell.
  PageDescribeMonitor(width, height);
  *refreshRate = kUsualRate;
  return number == 1 ? "Screen" : nullptr;
}

void ServeScripts() {
  Check(AKUSetFunc_OpenWindow(PageOpenWindow));
  Check(AKUSetFunc_EnterFullscreenMode(PageUpdateFullscreen));
  Check(AKUSetFunc_ExitFullscreenMode(PageUpdateFullscreen));
  Check(AKUSetFunc_ShowCursor([] { PageSetCursorVisible(true); }));
  Check(AKUSetFunc_HideCursor([] { PageSetCursorVisible(false); }));
  Check(AKUSetFunc_Cursor(PageSetCursor));
  Check(AKUSetFunc_OpenUrl(PageOpenUrl));
  Check(AKUSetFunc_Monitor(DescribeMonitor));
  Check(AKUSetFunc_KeyLabel(FindKeyLabel));
  Check(AKUSetFunc_Clipboard(PageGetClipboard, PageSetClipboard));
  Check(AKUSetFunc_Exit(PageExit));
}

}  // namespace

const char* GetCharacterAt(int position) { return PageGetCharacterAt(position); }

}  // namespace tuff::host

using tuff::host::gPage;
using tuff::host::InputDevice;

extern "C" {

// Makes the context and its input device. If that fails, AKUGetLastError has the reason.
bool PlayerCreate(bool hasTouch) try {
  if (AKUCreateContext() == 0) return false;
  gPage = {InputDevice(hasTouch)};
  tuff::host::ServeScripts();
  PlayerLinkCode();
  return true;
} catch (const tuff::host::HostError&) {
  return false;
}

AKUStatus PlayerAdoptContext() { return AKUDetectGfxContext(emscripten_webgl_get_proc_address); }

// Keeps the sound going through a slow script. Coroutines inherit the hook, so call it before any.
void PlayerMixDuringScripts() {
  constexpr int kInstructionsPerFeed = 50000;
  lua_sethook(
      AKUGetLuaState(), [](lua_State*, lua_Debug*) { PageFeedSpeaker(); }, LUA_MASKCOUNT,
      kInstructionsPerFeed);
}

// Returns pairs of left and right, which last until the next call.
const float* PlayerMix(size_t frames) {
  gPage->mix.assign(2 * frames, 0);
  AKURenderSound(gPage->mix.data(), frames);
  return gPage->mix.data();
}

void PlayerSetKey(int id, int position, bool down) {
  if (const std::optional<tuff::host::Key> key = gPage->keys.Translate(id, position, down))
    InputDevice::SetKey(key->code, down, key->position);
}

// The buttons are 0 for left, 1 for middle, 2 for right, and 3 and 4 for those at the side.
void PlayerSetButton(size_t button, bool down) {
  using enum tuff::host::Sensor;
  gPage->input.SetButton(std::array{MouseLeft, MouseMiddle, MouseRight, Mouse4, Mouse5}.at(button),
                         down);
}

void PlayerType(int unicode) { InputDevice::Type(unicode); }
void PlayerMovePointer(int x, int y) { gPage->input.MovePointer(x, y); }
void PlayerTurnWheel(float notches) { InputDevice::TurnWheel(notches); }
void PlayerTouch(int finger, bool down, int x, int y) {
  InputDevice::SetOtherFinger(finger, down, x, y);
}

}  // extern "C"
