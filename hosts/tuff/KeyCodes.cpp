#include "KeyCodes.h"

#include <GLFW/glfw3.h>
#include <aku.h>

#include <algorithm>
#include <array>

namespace tuff::host {
namespace {

// Keys that GLFW numbers in a row, and the code of the first.
struct KeyRun {
  int first;
  int last;
  int code;
};

constexpr int Hid(int usage) { return AKU_KEY_HID_BASE + usage; }
constexpr KeyRun Key(int key, int code) { return {key, key, code}; }

constexpr auto kKeyRuns = std::to_array<KeyRun>({
    Key(GLFW_KEY_BACKSPACE, 8),
    Key(GLFW_KEY_TAB, 9),
    Key(GLFW_KEY_ENTER, 13),
    Key(GLFW_KEY_ESCAPE, 27),
    Key(GLFW_KEY_DELETE, 127),
    Key(GLFW_KEY_LEFT_SHIFT, AKU_KEY_SHIFT),
    Key(GLFW_KEY_RIGHT_SHIFT, AKU_KEY_SHIFT),
    Key(GLFW_KEY_LEFT_CONTROL, AKU_KEY_CONTROL),
    Key(GLFW_KEY_RIGHT_CONTROL, AKU_KEY_CONTROL),
    Key(GLFW_KEY_LEFT_ALT, AKU_KEY_ALT),
    Key(GLFW_KEY_RIGHT_ALT, AKU_KEY_ALT),
    Key(GLFW_KEY_CAPS_LOCK, Hid(57)),
    {GLFW_KEY_F1, GLFW_KEY_F12, Hid(58)},
    Key(GLFW_KEY_PRINT_SCREEN, Hid(70)),
    Key(GLFW_KEY_SCROLL_LOCK, Hid(71)),
    Key(GLFW_KEY_PAUSE, Hid(72)),
    Key(GLFW_KEY_INSERT, Hid(73)),
    Key(GLFW_KEY_HOME, Hid(74)),
    Key(GLFW_KEY_PAGE_UP, Hid(75)),
    Key(GLFW_KEY_END, Hid(77)),
    Key(GLFW_KEY_PAGE_DOWN, Hid(78)),
    {GLFW_KEY_RIGHT, GLFW_KEY_UP, Hid(79)},
    Key(GLFW_KEY_NUM_LOCK, Hid(83)),
    {GLFW_KEY_KP_DIVIDE, GLFW_KEY_KP_ENTER, Hid(84)},
    {GLFW_KEY_KP_1, GLFW_KEY_KP_9, Hid(89)},
    Key(GLFW_KEY_KP_0, Hid(98)),
    Key(GLFW_KEY_KP_DECIMAL, Hid(99)),
    Key(GLFW_KEY_WORLD_1, Hid(100)),
    Key(GLFW_KEY_WORLD_2, Hid(50)),
    Key(GLFW_KEY_MENU, Hid(101)),
    Key(GLFW_KEY_KP_EQUAL, Hid(103)),
    {GLFW_KEY_F13, GLFW_KEY_F24, Hid(104)},
    Key(GLFW_KEY_LEFT_SUPER, Hid(227)),
    Key(GLFW_KEY_RIGHT_SUPER, Hid(231)),
});

// What the user's layout has on the key if that is ASCII, and else what the US layout has. Digits
// stay digits on layouts that put them under Shift.
int GetCharacterCode(int key) {
  int character = key;
  const char* name = key >= GLFW_KEY_0 && key <= GLFW_KEY_9 ? nullptr : glfwGetKeyName(key, 0);
  if (name && name[0] > ' ' && name[1] == 0) character = static_cast<unsigned char>(name[0]);
  return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

std::optional<int> GetCode(int key) {
  if (key >= GLFW_KEY_SPACE && key <= GLFW_KEY_GRAVE_ACCENT) return GetCharacterCode(key);
  for (const KeyRun& run : kKeyRuns) {
    if (key >= run.first && key <= run.last) return run.code + key - run.first;
  }
  return std::nullopt;
}

}  // namespace

std::optional<int> KeyTranslator::Translate(int glfwKey, bool down) {
  if (!down) {
    const auto released = mHeldCodes.extract(glfwKey);
    if (!released || IsHeld(released.mapped())) return std::nullopt;
    return released.mapped();
  }
  const std::optional<int> code = GetCode(glfwKey);
  if (!code) return std::nullopt;
  const bool wasHeld = IsHeld(*code);
  mHeldCodes[glfwKey] = *code;
  return wasHeld ? std::nullopt : code;
}

bool KeyTranslator::IsHeld(int code) const {
  return std::any_of(mHeldCodes.begin(), mHeldCodes.end(),
                     [&](const auto& held) { return held.second == code; });
}

}  // namespace tuff::host
