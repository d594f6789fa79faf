#include "GlfwLibrary.h"

#include <clocale>
#include <string>

#include "GlCall.h"

namespace tuff::host {
namespace {

const char* GetGlfwError() {
  const char* description = nullptr;
  glfwGetError(&description);
  return description ? description : "no reason was given";
}

}  // namespace

GlfwLibrary::GlfwLibrary() {
  // GLFW takes the player's locale to open the input method, and leaves it in force. Lua's letters
  // would follow it: in Turkish, ("i"):upper() is not "I".
  const std::string locale = std::setlocale(LC_CTYPE, nullptr);
  const bool isReady = glfwInit() == GLFW_TRUE;
  std::setlocale(LC_CTYPE, locale.c_str());
  if (!isReady)
    throw HostError("cannot open a window ({}); --headless needs no display", GetGlfwError());
}

bool GlfwLibrary::SwapStallsWhileHidden() {
#if GLFW_VERSION_MAJOR == 3 && GLFW_VERSION_MINOR == 4
  return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
  return false;
#endif
}

GLFWwindow* GlfwLibrary::OpenWindow(const char* title, Size size) {
  // The same context as a headless run's. A forward-compatible one would refuse wide lines.
  const bool isEs = WantsGlEs();
  glfwWindowHint(GLFW_CLIENT_API, isEs ? GLFW_OPENGL_ES_API : GLFW_OPENGL_API);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, isEs ? 0 : 3);
  if (!isEs) glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  // Only a robust context reports a reset, and not every driver has one.
  for (const int robustness : {GLFW_LOSE_CONTEXT_ON_RESET, GLFW_NO_ROBUSTNESS}) {
    glfwWindowHint(GLFW_CONTEXT_ROBUSTNESS, robustness);
    if (GLFWwindow* window = glfwCreateWindow(size.width, size.height, title, nullptr, nullptr))
      return window;
  }
  throw HostError("cannot open a window with {} ({}); a newer graphics driver may have it",
                  GetWantedGlName(), GetGlfwError());
}

}  // namespace tuff::host
