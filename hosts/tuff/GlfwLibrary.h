#pragma once

#include <GLFW/glfw3.h>

#include "Screenshot.h"

namespace tuff::host {

// GLFW, for as long as this exists. What fails throws a HostError.
class GlfwLibrary {
 public:
  GlfwLibrary();
  GlfwLibrary(const GlfwLibrary&) = delete;
  GlfwLibrary& operator=(const GlfwLibrary&) = delete;
  // Destroys the window too.
  ~GlfwLibrary() { glfwTerminate(); }

  // Takes the hints that have been given, and adds those for the context that WantsGlEs chooses.
  static GLFWwindow* OpenWindow(const char* title, Size size);
  // Whether a swap with vertical sync would stop the game for as long as its window is hidden.
  static bool SwapStallsWhileHidden();
};

}  // namespace tuff::host
