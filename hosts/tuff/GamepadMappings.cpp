#include "GamepadMappings.h"

#include <GLFW/glfw3.h>
#include <aku.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <cstdlib>
#include <string_view>
#include <vector>

namespace tuff::host {
namespace {

constexpr size_t kGuidSize = 32;

// It has copies, since each of GLFW's calls frees the arrays if it finds the device gone.
struct Joystick {
  explicit Joystick(int slot) {
    int count = 0;
    const float* firstAxis = glfwGetJoystickAxes(slot, &count);
    axes.assign(firstAxis, firstAxis + count);
    glfwGetJoystickHats(slot, &hatCount);
    const unsigned char* firstButton = glfwGetJoystickButtons(slot, &count);
    // GLFW repeats each hat as four buttons at the end.
    buttons.assign(firstButton, firstButton + std::max(count - 4 * hatCount, 0));
  }

  static bool IsCentred(float axis) { return std::abs(axis) < 0.5f; }

  // Some keyboards and mice pass for joysticks, with axes that would hold a direction for ever.
  bool SeemsToBeGamepad() const {
    const bool hasStick = axes.size() >= 2 && IsCentred(axes[0]) && IsCentred(axes[1]);
    return (hasStick && !buttons.empty()) || std::ranges::count(buttons, GLFW_PRESS) > 0;
  }

  std::vector<float> axes;
  std::vector<unsigned char> buttons;
  int hatCount = 0;
};

// Buttons are taken in an Xbox pad's order. An axis at rest is a stick's if it is centred, and
// otherwise a trigger.
std::string GuessLayout(const Joystick& joystick) {
  constexpr std::array kButtons{
      "a",    "b",     "x",     "y",         "leftshoulder", "rightshoulder",
      "back", "start", "guide", "leftstick", "rightstick"};
  constexpr std::array kStickAxes{"leftx", "lefty", "rightx", "righty"};
  constexpr std::array kTriggers{"lefttrigger", "righttrigger"};
  std::string layout =
      joystick.hatCount > 0 ? "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8," : "";
  for (size_t i = 0; i < std::min(kButtons.size(), joystick.buttons.size()); ++i)
    layout += fmt::format("{}:b{},", kButtons.at(i), i);
  size_t stickAxes = 0;
  size_t triggers = 0;
  for (size_t i = 0; i < joystick.axes.size(); ++i) {
    if (Joystick::IsCentred(joystick.axes[i])) {
      if (stickAxes < kStickAxes.size())
        layout += fmt::format("{}:a{},", kStickAxes.at(stickAxes++), i);
    } else if (triggers < kTriggers.size()) {
      layout +=
          fmt::format("{}:a{}{},", kTriggers.at(triggers++), i, joystick.axes[i] > 0 ? "~" : "");
    }
  }
  return layout;
}

// A GUID has four digits each for the bus, a checksum of the name, the vendor, nothing, the
// product, nothing, the version and the driver. The numbers are little-endian.
bool IsSameModel(std::string_view guid, std::string_view line) {
  const auto hasSame = [&](size_t first, size_t count) {
    return std::ranges::equal(
        guid.substr(first, count), line.substr(first, count),
        [](unsigned char a, unsigned char b) { return a == std::tolower(b); });
  };
  return guid.substr(8, 4) != "0000" && hasSame(0, 4) && hasSame(8, 16);
}

// Linux's own drivers for some pads set the version's top bit, and number the controls differently.
bool IsSameDriver(std::string_view guid, std::string_view line) {
  return (guid[26] >= '8') == (line[26] >= '8');
}

}  // namespace

GamepadMappings::GamepadMappings() {
  // Steam and mapping tools pass the player's own layouts in the variable.
  for (const char* text : std::array<const char*, 2>{AKUGetGamepadMappings(),
                                                     std::getenv("SDL_GAMECONTROLLERCONFIG")}) {
    if (text) mText.append(text).append("\n");
  }
  glfwUpdateGamepadMappings(mText.c_str());
}

void GamepadMappings::Improvise(int slot) const {
  const char* knownGuid = glfwGetJoystickGUID(slot);
  if (!knownGuid) return;
  const std::string guid = knownGuid;
  const Joystick joystick(slot);
  if (guid.size() != kGuidSize || !joystick.SeemsToBeGamepad()) return;

  std::vector<std::string_view> lines;
  for (std::string_view rest = mText; !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    rest.remove_prefix(line.size() + 1);
    if (line.size() > kGuidSize && IsSameModel(guid, line)) lines.push_back(line);
  }
  // GLFW keeps the last line that is for this system.
  std::stable_partition(lines.begin(), lines.end(),
                        [&](std::string_view line) { return !IsSameDriver(guid, line); });
  for (const std::string_view line : lines)
    glfwUpdateGamepadMappings((guid + std::string(line.substr(kGuidSize))).c_str());
  if (glfwJoystickIsGamepad(slot) == GLFW_TRUE) return;

  constexpr size_t kLongestName = 127;  // GLFW's limit.
  const char* knownName = glfwGetJoystickName(slot);
  std::string name = std::string(knownName ? knownName : "").substr(0, kLongestName);
  std::erase_if(name,
                [](char letter) { return letter == ',' || letter == '\n' || letter == '\r'; });
  glfwUpdateGamepadMappings(fmt::format("{},{},{}", guid, name, GuessLayout(joystick)).c_str());
  if (glfwJoystickIsGamepad(slot) != GLFW_TRUE) return;
  fmt::print(stderr,
             "warning: the gamepad \"{}\" has no mapping, so its layout is a guess; add a line for "
             "{} to gamecontrollerdb.txt\n",
             name, guid);
}

}  // namespace tuff::host
