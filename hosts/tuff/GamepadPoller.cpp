#include "GamepadPoller.h"

#include <aku.h>

#include <initializer_list>

namespace tuff::host {
namespace {

static_assert(AKU_PAD_A == GLFW_GAMEPAD_BUTTON_A && AKU_PAD_LEFT == GLFW_GAMEPAD_BUTTON_LAST);

// GLFW's triggers rest at -1, but one that the pad lacks stays at 0, as if it were half pulled.
GLFWgamepadstate GetRestingState(const GLFWgamepadstate& first) {
  GLFWgamepadstate state{};
  for (const int trigger : {GLFW_GAMEPAD_AXIS_LEFT_TRIGGER, GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER}) {
    if (first.axes[trigger] != 0) state.axes[trigger] = -1;
  }
  return state;
}

void ReportChanges(int slot, const GLFWgamepadstate& before, const GLFWgamepadstate& now) {
  for (int button = 0; button <= GLFW_GAMEPAD_BUTTON_LAST; ++button) {
    if (now.buttons[button] == before.buttons[button]) continue;
    AKUEnqueueGamepadEvent(slot, static_cast<AKUGamepadControl>(button), now.buttons[button], 0);
  }
  const auto hasMoved = [&](int axis) { return now.axes[axis] != before.axes[axis]; };
  const auto reportTrigger = [&](AKUGamepadControl trigger, int axis) {
    if (hasMoved(axis)) AKUEnqueueGamepadEvent(slot, trigger, (now.axes[axis] + 1) / 2, 0);
  };
  const auto reportStick = [&](AKUGamepadControl stick, int x, int y) {
    if (hasMoved(x) || hasMoved(y))
      AKUEnqueueGamepadEvent(slot, stick, now.axes[x], 0 - now.axes[y]);
  };
  reportTrigger(AKU_PAD_LEFT_TRIGGER, GLFW_GAMEPAD_AXIS_LEFT_TRIGGER);
  reportTrigger(AKU_PAD_RIGHT_TRIGGER, GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER);
  reportStick(AKU_PAD_LEFT_STICK, GLFW_GAMEPAD_AXIS_LEFT_X, GLFW_GAMEPAD_AXIS_LEFT_Y);
  reportStick(AKU_PAD_RIGHT_STICK, GLFW_GAMEPAD_AXIS_RIGHT_X, GLFW_GAMEPAD_AXIS_RIGHT_Y);
}

}  // namespace

void GamepadPoller::Poll() {
  if (!mMappings) mMappings.emplace();
  for (int slot = 0; slot <= GLFW_JOYSTICK_LAST; ++slot) {
    std::optional<GLFWgamepadstate>& known = mStates.at(slot);
    GLFWgamepadstate now;
    if (glfwGetGamepadState(slot, &now) != GLFW_TRUE) {
      if (known) AKUEnqueueGamepadRemoved(slot);
      known.reset();
      mMappings->Improvise(slot);
      continue;
    }
    if (!known) {
      const char* name = glfwGetGamepadName(slot);
      AKUEnqueueGamepadAdded(slot, name ? name : "");
      known = GetRestingState(now);
    }
    ReportChanges(slot, *known, now);
    known = now;
  }
}

}  // namespace tuff::host
