#pragma once

#include <GLFW/glfw3.h>

#include <chrono>

// GLFW must have been initialised for these.
namespace tuff::host {

// Monitors count from 1. Returns null if there is none of that number.
GLFWmonitor* FindMonitor(int number);
// The monitor that the game's settings name, or else the first.
GLFWmonitor* GetChosenMonitor();
// An AKUMonitorFunc.
const char* DescribeMonitor(int number, int* width, int* height, int* refreshRate);
void CenterWindow(GLFWwindow* window, GLFWmonitor* monitor);
// A little under a refresh of the fastest monitor, so that working vertical sync never waits on it.
std::chrono::steady_clock::duration FindShortestFrame();

}  // namespace tuff::host
