#pragma once

#include <optional>

#include "KeyTranslator.h"

namespace tuff::host {

// The position of one of GLFW's keys, or nothing for an unknown key.
std::optional<int> FindKeyPosition(int glfwKey);

}  // namespace tuff::host
