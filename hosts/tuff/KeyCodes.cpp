#include "KeyCodes.h"

#include <GLFW/glfw3.h>
#include <aku.h>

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
constexpr KeyRun Single(int key, int code) { return {key, key, code}; }

constexpr auto kKeyRuns = std::to_array<KeyRun>({
    Single(GLFW_KEY_BACKSPACE, 8),
    Single(GLFW_KEY_TAB, 9),
    Single(GLFW_KEY_ENTER, 13),
    Single(GLFW_KEY_ESCAPE, 27),
    Single(GLFW_KEY_DELETE, 127),
    Single(GLFW_KEY_LEFT_SHIFT, AKU_KEY_SHIFT),
    Single(GLFW_KEY_RIGHT_SHIFT, AKU_KEY_SHIFT),
    Single(GLFW_KEY_LEFT_CONTROL, AKU_KEY_CONTROL),
    Single(GLFW_KEY_RIGHT_CONTROL, AKU_KEY_CONTROL),
    Single(GLFW_KEY_LEFT_ALT, AKU_KEY_ALT),
    Single(GLFW_KEY_RIGHT_ALT, AKU_KEY_ALT),
    Single(GLFW_KEY_CAPS_LOCK, Hid(57)),
    {GLFW_KEY_F1, GLFW_KEY_F12, Hid(58)},
    Single(GLFW_KEY_PRINT_SCREEN, Hid(70)),
    Single(GLFW_KEY_SCROLL_LOCK, Hid(71)),
    Single(GLFW_KEY_PAUSE, Hid(72)),
    Single(GLFW_KEY_INSERT, Hid(73)),
    Single(GLFW_KEY_HOME, Hid(74)),
    Single(GLFW_KEY_PAGE_UP, Hid(75)),
    Single(GLFW_KEY_END, Hid(77)),
    Single(GLFW_KEY_PAGE_DOWN, Hid(78)),
    {GLFW_KEY_RIGHT, GLFW_KEY_UP, Hid(79)},
    Single(GLFW_KEY_NUM_LOCK, Hid(83)),
    {GLFW_KEY_KP_DIVIDE, GLFW_KEY_KP_ENTER, Hid(84)},
    {GLFW_KEY_KP_1, GLFW_KEY_KP_9, Hid(89)},
    Single(GLFW_KEY_KP_0, Hid(98)),
    Single(GLFW_KEY_KP_DECIMAL, Hid(99)),
    Single(GLFW_KEY_WORLD_1, Hid(100)),
    Single(GLFW_KEY_WORLD_2, Hid(50)),
    Single(GLFW_KEY_MENU, Hid(101)),
    Single(GLFW_KEY_KP_EQUAL, Hid(103)),
    {GLFW_KEY_F13, GLFW_KEY_F24, Hid(104)},
    Single(GLFW_KEY_LEFT_SUPER, Hid(227)),
    Single(GLFW_KEY_RIGHT_SUPER, Hid(231)),
});

}  // namespace

// GLFW numbers the character keys by the US layout's capitals.
std::optional<int> FindKeyPosition(int glfwKey) {
  if (glfwKey >= GLFW_KEY_A && glfwKey <= GLFW_KEY_Z) return glfwKey - GLFW_KEY_A + 'a';
  if (glfwKey >= GLFW_KEY_SPACE && glfwKey <= GLFW_KEY_GRAVE_ACCENT) return glfwKey;
  for (const KeyRun& run : kKeyRuns) {
    if (glfwKey >= run.first && glfwKey <= run.last) return run.code + glfwKey - run.first;
  }
  return std::nullopt;
}

const char* GetCharacterAt(int position) {
  if (position == Hid(100)) return glfwGetKeyName(GLFW_KEY_WORLD_1, 0);
  const bool isLetter = position >= 'a' && position <= 'z';
  return glfwGetKeyName(isLetter ? position - 'a' + GLFW_KEY_A : position, 0);
}

}  // namespace tuff::host
