#pragma once

#include <GLFW/glfw3.h>

// GLFW must have been initialised for these.
namespace tuff::host {

// Monitors count from 1. Returns null if there is none of that number.
GLFWmonitor* FindMonitor(int number);
// The monitor that the game's settings name, or else the first.
GLFWmonitor* GetChosenMonitor();
// An AKUMonitorFunc.
const char* DescribeMonitor(int number, int* width, int* height, int* refreshRate);
void CenterWindow(GLFWwindow* window, GLFWmonitor* monitor);
// The refresh rate of the fastest monitor, and at least 60.
int FindFastestRate();

}  // namespace tuff::host
