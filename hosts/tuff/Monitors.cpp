#include "Monitors.h"

#include <aku.h>

#include <algorithm>

namespace tuff::host {

GLFWmonitor* FindMonitor(int number) {
  int count = 0;
  GLFWmonitor** monitors = glfwGetMonitors(&count);
  return number >= 1 && number <= count ? monitors[number - 1] : nullptr;
}

GLFWmonitor* GetChosenMonitor() {
  GLFWmonitor* chosen = FindMonitor(AKUGetWindowSetting(AKU_WINDOW_MONITOR));
  return chosen ? chosen : FindMonitor(1);
}

const char* DescribeMonitor(int number, int* width, int* height, int* refreshRate) {
  GLFWmonitor* monitor = FindMonitor(number);
  const GLFWvidmode* mode = monitor ? glfwGetVideoMode(monitor) : nullptr;
  if (!mode) return nullptr;
  *width = mode->width;
  *height = mode->height;
  *refreshRate = mode->refreshRate;
  return glfwGetMonitorName(monitor);
}

void CenterWindow(GLFWwindow* window, GLFWmonitor* monitor) {
  int left = 0;
  int top = 0;
  int roomWidth = 0;
  int roomHeight = 0;
  int width = 0;
  int height = 0;
  glfwGetMonitorWorkarea(monitor, &left, &top, &roomWidth, &roomHeight);
  glfwGetWindowSize(window, &width, &height);
  glfwSetWindowPos(window, left + std::max(roomWidth - width, 0) / 2,
                   top + std::max(roomHeight - height, 0) / 2);
}

int FindFastestRate() {
  constexpr int kUsualRate = 60;
  int rate = kUsualRate;
  for (int number = 1; GLFWmonitor* monitor = FindMonitor(number); ++number) {
    if (const GLFWvidmode* mode = glfwGetVideoMode(monitor))
      rate = std::max(rate, mode->refreshRate);
  }
  return rate;
}

}  // namespace tuff::host
