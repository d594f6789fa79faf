#include <GLFW/glfw3.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "Display.h"
#include "Files.h"
#include "GamepadPoller.h"
#include "GlCall.h"
#include "GlfwLibrary.h"
#include "HostError.h"
#include "KeyCodes.h"
#include "Monitors.h"

namespace tuff::host {
namespace {

class WindowDisplay final : public Display {
 public:
  WindowDisplay(const char* title, Size size, InputDevice& input, bool keepsFrames)
      : mInput(input), mKeepsFrames(keepsFrames) {
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Tuff");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "tuff");
    glfwWindowHint(GLFW_RESIZABLE, AKUGetWindowSetting(AKU_WINDOW_RESIZABLE));
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, AKUGetWindowSetting(AKU_WINDOW_HIGH_DPI));
#if GLFW_VERSION_MAJOR > 3 || GLFW_VERSION_MINOR >= 4
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "tuff");
    glfwWindowHint(GLFW_SCALE_FRAMEBUFFER, AKUGetWindowSetting(AKU_WINDOW_HIGH_DPI));
#endif
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    mWindow = GlfwLibrary::OpenWindow(title, size);
    ShowIcon();
    // On the first monitor the window manager knows the best place.
    if (GetChosenMonitor() != FindMonitor(1)) CenterWindow(mWindow, GetChosenMonitor());
    glfwMakeContextCurrent(mWindow);
    const bool isEs = WantsGlEs();
    if (glfwExtensionSupported(isEs ? "GL_EXT_robustness" : "GL_ARB_robustness") == GLFW_TRUE) {
      mGetResetStatus = reinterpret_cast<GLenum (*)()>(
          glfwGetProcAddress(isEs ? "glGetGraphicsResetStatusEXT" : "glGetGraphicsResetStatusARB"));
    }
    ApplyVsync();
    ListenForInput();
    ListenToDesktop();
    ServeScripts();
  }

  AKUGlLoader GetLoader() const override { return glfwGetProcAddress; }
  Size GetSize() const override { return mSize; }

  void Reopen(const char* title, Size size) override {
    glfwSetWindowTitle(mWindow, title);
    ShowIcon();
    // Where the system measures windows in pixels, the size must be scaled for a dense screen here.
    const bool scales = AKUGetWindowSetting(AKU_WINDOW_HIGH_DPI) != 0 && mSize == mScreenUnits;
    const float scale = scales ? GetContentScale() : 1;
    mWindowedSize = {static_cast<int>(static_cast<float>(size.width) * scale),
                     static_cast<int>(static_cast<float>(size.height) * scale)};
    if (!IsFullscreen()) glfwSetWindowSize(mWindow, mWindowedSize.width, mWindowedSize.height);
  }

  void Present() override {
    if (mKeepsFrames && !mSize.IsEmpty()) mLastFrame = ReadFramebuffer(GetLoader(), 0, mSize);
    glfwSwapBuffers(mWindow);
  }

  // Vertical sync does not hold back a hidden window, and some drivers ignore it.
  std::chrono::duration<double> GetShortestFrame() const override {
    constexpr double kWithoutVsync = 0.001;
    // It is a little under a refresh, so that working vertical sync never waits on it.
    constexpr double kShareOfRefresh = 0.97;
    if (!mWantsVsync && !mIsMinimized) return std::chrono::duration<double>(kWithoutVsync);
    const double share = GlfwLibrary::SwapStallsWhileHidden() ? 1 : kShareOfRefresh;
    return std::chrono::duration<double>(share / mFastestRate);
  }

  Picture GetLastFrame() override { return mLastFrame; }
  void ServeContext() override {
    ServeScripts();
    mGamepads = {};
  }

  bool IsLost() const override { return mGetResetStatus && mGetResetStatus() != GL_NO_ERROR; }

  void PollEvents() override {
    glfwPollEvents();
    // A monitor's mode changes without an event, but most often while another window has the focus.
    if (std::exchange(mHasNewMonitors, false) || !mFocusChanges.empty())
      mFastestRate = FindFastestRate();
    for (const bool isFocused : std::exchange(mFocusChanges, {})) AKUSetFocus(isFocused);
    for (const std::string& path : std::exchange(mDroppedFiles, {})) AKUDropFile(path.c_str());
    mGamepads.Poll();
  }

  bool TakeCloseRequest() override {
    const bool isRequested = glfwWindowShouldClose(mWindow) == GLFW_TRUE;
    glfwSetWindowShouldClose(mWindow, GLFW_FALSE);
    return isRequested;
  }

  bool TakeProfilerKey() override { return std::exchange(mHasProfilerKey, false); }

  void ApplySettings() override {
    if (mWantsVsync != (AKUGetWindowSetting(AKU_WINDOW_VSYNC) != 0)) ApplyVsync();
    GLFWmonitor* monitor =
        AKUGetWindowSetting(AKU_WINDOW_FULLSCREEN) != 0 ? GetChosenMonitor() : nullptr;
    if (monitor == glfwGetWindowMonitor(mWindow)) return;
    if (!IsFullscreen()) {
      glfwGetWindowPos(mWindow, &mWindowedX, &mWindowedY);
      glfwGetWindowSize(mWindow, &mWindowedSize.width, &mWindowedSize.height);
    }
    if (!monitor) {
      glfwSetWindowMonitor(mWindow, nullptr, mWindowedX, mWindowedY, mWindowedSize.width,
                           mWindowedSize.height, GLFW_DONT_CARE);
    } else if (const GLFWvidmode* mode = glfwGetVideoMode(monitor)) {
      glfwSetWindowMonitor(mWindow, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    }
    ApplyVsync();
  }

  void Raise() override {
    if (glfwGetWindowAttrib(mWindow, GLFW_ICONIFIED) == GLFW_TRUE) glfwRestoreWindow(mWindow);
    glfwFocusWindow(mWindow);
  }

  void SetCursorMode(CursorMode mode) override {
    if (std::exchange(mCursorMode, mode) == mode) return;
    const int unseen = mode == CursorMode::Captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_HIDDEN;
    glfwSetInputMode(mWindow, GLFW_CURSOR, mode == CursorMode::Shown ? GLFW_CURSOR_NORMAL : unseen);
  }

  void SetCursorPicture(const CursorPicture& picture) override {
    const GLFWimage image{picture.size.width, picture.size.height,
                          const_cast<unsigned char*>(picture.pixels.data())};
    GLFWcursor* cursor =
        picture.pixels.empty() ? nullptr : glfwCreateCursor(&image, picture.hotX, picture.hotY);
    glfwSetCursor(mWindow, cursor);
    glfwDestroyCursor(std::exchange(mCursor, cursor));
  }

 private:
  static WindowDisplay& Of(GLFWwindow* window) {
    return *static_cast<WindowDisplay*>(glfwGetWindowUserPointer(window));
  }

  bool IsFullscreen() const { return glfwGetWindowMonitor(mWindow) != nullptr; }

  // Where a swap could stall, the compositor prevents tearing and the loop's own wait sets the
  // pace.
  void ApplyVsync() {
    mWantsVsync = AKUGetWindowSetting(AKU_WINDOW_VSYNC) != 0;
    glfwSwapInterval(mWantsVsync && !GlfwLibrary::SwapStallsWhileHidden() ? 1 : 0);
  }

  // The system picks a size each for the title bar, the task bar and the list of windows.
  void ShowIcon() const {
    std::vector<std::vector<unsigned char>> pixels;
    std::vector<GLFWimage> images;
    for (const int side : {16, 32, 48, 128}) {
      const unsigned char* icon = AKUGetGameIcon(side);
      if (!icon) return;
      images.push_back(
          {side, side, pixels.emplace_back(icon, &icon[std::ptrdiff_t{4} * side * side]).data()});
    }
    glfwSetWindowIcon(mWindow, static_cast<int>(images.size()), images.data());
  }

  float GetContentScale() const {
    float scale = 1;
    glfwGetWindowContentScale(mWindow, &scale, nullptr);
    return scale;
  }

  void ReportDensity() const {
    constexpr float kPlainDpi = 96;
    AKUSetScreenDpi(static_cast<int>(std::lround(kPlainDpi * GetContentScale())));
  }

  void ServeScripts() const {
    Check(AKUSetFunc_Monitor(DescribeMonitor));
    Check(AKUSetFunc_KeyLabel(FindKeyLabel));
    Check(AKUSetFunc_Clipboard([] { return glfwGetClipboardString(nullptr); },
                               [](const char* text) { glfwSetClipboardString(nullptr, text); }));
    ReportDensity();
  }

  void ListenForInput() {
    glfwSetWindowUserPointer(mWindow, this);
    glfwSetCharCallback(mWindow, [](GLFWwindow*, unsigned int unicode) {
      InputDevice::Type(static_cast<int>(unicode));
    });
    // Focus changes are queued, since a listener may stop at a breakpoint, and GLFW cannot poll
    // inside a callback.
    glfwSetWindowFocusCallback(mWindow, [](GLFWwindow* window, int focused) {
      Of(window).mFocusChanges.push_back(focused == GLFW_TRUE);
    });
    glfwSetWindowContentScaleCallback(
        mWindow, [](GLFWwindow* window, float, float) { Of(window).ReportDensity(); });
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

  void ListenToDesktop() {
    glfwSetDropCallback(mWindow, [](GLFWwindow* window, int count, const char** paths) {
      for (int i = 0; i < count; ++i)
        Of(window).mDroppedFiles.push_back(FromNative(ToNative(paths[i])));
    });
    glfwSetWindowIconifyCallback(mWindow, [](GLFWwindow* window, int minimized) {
      Of(window).mIsMinimized = minimized == GLFW_TRUE;
    });
    glfwSetMonitorCallback([](GLFWmonitor*, int) {
      if (GLFWwindow* window = glfwGetCurrentContext()) Of(window).mHasNewMonitors = true;
    });
  }

  // Asking costs a round trip to the display server, so the sizes are kept.
  void Measure() {
    glfwGetFramebufferSize(mWindow, &mSize.width, &mSize.height);
    glfwGetWindowSize(mWindow, &mScreenUnits.width, &mScreenUnits.height);
  }

  void OnKey(int key, bool down) {
    if (key == GLFW_KEY_F3 && down) mHasProfilerKey = true;
    const std::optional<int> position = FindKeyPosition(key);
    if (!position) return;
    if (const std::optional<Key> known = mKeys.Translate(key, *position, down))
      InputDevice::SetKey(known->code, down, known->position);
  }

  void OnButton(int button, bool down) {
    if (button == GLFW_MOUSE_BUTTON_LEFT) mInput.SetButton(Sensor::MouseLeft, down);
    if (button == GLFW_MOUSE_BUTTON_MIDDLE) mInput.SetButton(Sensor::MouseMiddle, down);
    if (button == GLFW_MOUSE_BUTTON_RIGHT) mInput.SetButton(Sensor::MouseRight, down);
    if (button == GLFW_MOUSE_BUTTON_4) mInput.SetButton(Sensor::Mouse4, down);
    if (button == GLFW_MOUSE_BUTTON_5) mInput.SetButton(Sensor::Mouse5, down);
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
  GamepadPoller mGamepads;
  std::vector<bool> mFocusChanges;
  std::vector<std::string> mDroppedFiles;
  GLenum (*mGetResetStatus)() = nullptr;
  Size mSize;
  Size mScreenUnits;
  Size mWindowedSize;
  int mWindowedX = 0;
  int mWindowedY = 0;
  int mFastestRate = FindFastestRate();
  GLFWcursor* mCursor = nullptr;  // GLFW destroys the last one as it ends.
  CursorMode mCursorMode = CursorMode::Shown;
  Picture mLastFrame;
  bool mKeepsFrames;
  bool mHasProfilerKey = false;
  bool mHasNewMonitors = false;
  bool mIsMinimized = false;
  bool mWantsVsync = true;
};

}  // namespace

std::unique_ptr<Display> OpenWindowDisplay(const char* title, Size size, InputDevice& input,
                                           bool keepsFrames) {
  return std::make_unique<WindowDisplay>(title, size, input, keepsFrames);
}

}  // namespace tuff::host
