#include <GLFW/glfw3.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <span>
#include <thread>

#include "Display.h"
#include "HostError.h"
#include "KeyCodes.h"

namespace tuff::host {
namespace {

using SteadyClock = std::chrono::steady_clock;

const char* GetGlfwError() {
  const char* description = nullptr;
  glfwGetError(&description);
  return description ? description : "no reason was given";
}

// A little under a refresh of the fastest monitor, so that working vertical sync never waits on it.
SteadyClock::duration GetShortestFrame() {
  constexpr int kUsualRate = 60;
  constexpr std::chrono::nanoseconds kMostOfASecond = std::chrono::milliseconds(970);
  int count = 0;
  GLFWmonitor** monitors = glfwGetMonitors(&count);
  int rate = kUsualRate;
  for (GLFWmonitor* monitor : std::span(monitors, static_cast<size_t>(count))) {
    if (const GLFWvidmode* mode = glfwGetVideoMode(monitor)) {
      rate = std::max(rate, mode->refreshRate);
    }
  }
  return kMostOfASecond / rate;
}

class GlfwLibrary {
 public:
  GlfwLibrary() {
    if (glfwInit() != GLFW_TRUE) {
      throw HostError("cannot open a window ({}); --headless needs no display", GetGlfwError());
    }
  }
  GlfwLibrary(const GlfwLibrary&) = delete;
  GlfwLibrary& operator=(const GlfwLibrary&) = delete;
  // Destroys the window too.
  ~GlfwLibrary() { glfwTerminate(); }
};

class WindowDisplay final : public Display {
 public:
  WindowDisplay(const char* title, Size size, InputDevice& input, bool keepsFrames)
      : mInput(input), mKeepsFrames(keepsFrames) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Tuff");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "tuff");
    mWindow = glfwCreateWindow(size.width, size.height, title, nullptr, nullptr);
    if (!mWindow) throw HostError("cannot open a window with OpenGL 3.3 ({})", GetGlfwError());
    glfwMakeContextCurrent(mWindow);
    glfwSwapInterval(1);
    ListenForInput();
  }

  AKUGlLoader GetLoader() const override { return glfwGetProcAddress; }
  Size GetSize() const override { return mSize; }

  void Reopen(const char* title, Size size) override {
    glfwSetWindowTitle(mWindow, title);
    mWindowedSize = size;
    if (!IsFullscreen()) glfwSetWindowSize(mWindow, size.width, size.height);
  }

  void Present() override {
    if (mKeepsFrames && !mSize.IsEmpty()) mLastFrame = ReadFramebuffer(GetLoader(), 0, mSize);
    glfwSwapBuffers(mWindow);
    // Vertical sync does not hold back a hidden window, and some drivers ignore it.
    std::this_thread::sleep_until(mLastPresent + mShortestFrame);
    mLastPresent = SteadyClock::now();
  }

  Picture GetLastFrame() override { return mLastFrame; }
  void PollEvents() override { glfwPollEvents(); }
  bool IsClosed() const override { return glfwWindowShouldClose(mWindow) == GLFW_TRUE; }

  void SetFullscreen(bool fullscreen) override {
    if (fullscreen == IsFullscreen()) return;
    if (!fullscreen) {
      glfwSetWindowMonitor(mWindow, nullptr, mWindowedX, mWindowedY, mWindowedSize.width,
                           mWindowedSize.height, GLFW_DONT_CARE);
    } else if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
      const GLFWvidmode* mode = glfwGetVideoMode(monitor);
      if (!mode) return;
      glfwGetWindowPos(mWindow, &mWindowedX, &mWindowedY);
      glfwGetWindowSize(mWindow, &mWindowedSize.width, &mWindowedSize.height);
      glfwSetWindowMonitor(mWindow, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    }
    glfwSwapInterval(1);
  }

  void SetCursorVisible(bool visible) override {
    glfwSetInputMode(mWindow, GLFW_CURSOR, visible ? GLFW_CURSOR_NORMAL : GLFW_CURSOR_HIDDEN);
  }

 private:
  static WindowDisplay& Of(GLFWwindow* window) {
    return *static_cast<WindowDisplay*>(glfwGetWindowUserPointer(window));
  }

  bool IsFullscreen() const { return glfwGetWindowMonitor(mWindow) != nullptr; }

  void ListenForInput() {
    glfwSetWindowUserPointer(mWindow, this);
    glfwSetKeyCallback(mWindow, [](GLFWwindow* window, int key, int, int action, int) {
      if (action != GLFW_REPEAT) Of(window).OnKey(key, action == GLFW_PRESS);
    });
    glfwSetMouseButtonCallback(mWindow, [](GLFWwindow* window, int button, int action, int) {
      Of(window).OnButton(button, action == GLFW_PRESS);
    });
    glfwSetCursorPosCallback(
        mWindow, [](GLFWwindow* window, double x, double y) { Of(window).OnCursor(x, y); });
    glfwSetScrollCallback(mWindow, [](GLFWwindow*, double, double notches) {
      if (notches != 0) InputDevice::TurnWheel(static_cast<float>(notches));
    });
    glfwSetFramebufferSizeCallback(mWindow,
                                   [](GLFWwindow* window, int, int) { Of(window).Measure(); });
    Measure();
  }

  // Asking costs a round trip to the display server, so the sizes are kept.
  void Measure() {
    glfwGetFramebufferSize(mWindow, &mSize.width, &mSize.height);
    glfwGetWindowSize(mWindow, &mScreenUnits.width, &mScreenUnits.height);
  }

  void OnKey(int key, bool down) {
    if (const std::optional<int> code = mKeys.Translate(key, down))
      InputDevice::SetKey(*code, down);
  }

  void OnButton(int button, bool down) {
    if (button == GLFW_MOUSE_BUTTON_LEFT) mInput.SetButton(Sensor::MouseLeft, down);
    if (button == GLFW_MOUSE_BUTTON_MIDDLE) mInput.SetButton(Sensor::MouseMiddle, down);
    if (button == GLFW_MOUSE_BUTTON_RIGHT) mInput.SetButton(Sensor::MouseRight, down);
  }

  // On a dense screen the cursor's units are larger than the framebuffer's pixels.
  void OnCursor(double x, double y) {
    if (mScreenUnits.IsEmpty()) return;
    mInput.MovePointer(static_cast<int>(std::floor(x * mSize.width / mScreenUnits.width)),
                       static_cast<int>(std::floor(y * mSize.height / mScreenUnits.height)));
  }

  GlfwLibrary mLibrary;
  GLFWwindow* mWindow = nullptr;
  InputDevice& mInput;
  KeyTranslator mKeys;
  Size mSize;
  Size mScreenUnits;
  Size mWindowedSize;
  int mWindowedX = 0;
  int mWindowedY = 0;
  SteadyClock::duration mShortestFrame = GetShortestFrame();
  SteadyClock::time_point mLastPresent;
  Picture mLastFrame;
  bool mKeepsFrames;
};

}  // namespace

std::unique_ptr<Display> OpenWindowDisplay(const char* title, Size size, InputDevice& input,
                                           bool keepsFrames) {
  return std::make_unique<WindowDisplay>(title, size, input, keepsFrames);
}

}  // namespace tuff::host
