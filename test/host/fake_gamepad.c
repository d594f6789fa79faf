/* Preloaded in place of GLFW's gamepad calls. Slot 1 is what the file in FAKE_GAMEPAD says: the A
 * button, then the left stick's y and the right trigger. */
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <stdio.h>
#include <stdlib.h>

int glfwGetGamepadState(int jid, GLFWgamepadstate* state) {
  const char* path = getenv("FAKE_GAMEPAD");
  FILE* file = jid == 1 && path ? fopen(path, "r") : NULL;
  if (!file) return GLFW_FALSE;
  char line[64] = "";
  char* rest = fgets(line, sizeof line, file);
  fclose(file);
  if (!rest) return GLFW_FALSE;
  *state = (GLFWgamepadstate){.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] = -1};
  state->buttons[GLFW_GAMEPAD_BUTTON_A] = (unsigned char)strtol(rest, &rest, 10);
  state->axes[GLFW_GAMEPAD_AXIS_LEFT_Y] = strtof(rest, &rest);
  state->axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = strtof(rest, &rest);
  return GLFW_TRUE;
}

const char* glfwGetGamepadName(int jid) { return jid == 1 ? "Fake pad" : NULL; }
