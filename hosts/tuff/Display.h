#pragma once

#include <aku.h>

#include <chrono>
#include <memory>
#include <vector>

#include "InputDevice.h"
#include "Screenshot.h"

namespace tuff::host {

enum class CursorMode { Shown, Hidden, Captured };

// Without pixels, it stands for the system's cursor.
struct CursorPicture {
  std::vector<unsigned char> pixels;
  Size size;
  int hotX = 0;
  int hotY = 0;
};

// Where frames go. Opening one makes the OpenGL context that WantsGlEs chooses current, or throws a
// HostError.
class Display {
 public:
  virtual ~Display() = default;

  virtual AKUGlLoader GetLoader() const = 0;
  // In pixels; a side is 0 while there is nothing to draw into.
  virtual Size GetSize() const = 0;
  // What a script's later openWindow does.
  virtual void Reopen(const char* title, Size size) = 0;
  virtual void Present() = 0;
  // The last frame presented; empty if there has been none.
  virtual Picture GetLastFrame() = 0;

  // For a new engine context: gives it the services and the devices that the last one had.
  virtual void ServeContext() {}
  // Whether the graphics driver has been reset, which destroys the context.
  virtual bool IsLost() const { return false; }
  // The least time that the loop should leave between frames.
  virtual std::chrono::duration<double> GetShortestFrame() const { return {}; }
  virtual void PollEvents() {}
  // Whether the player has asked to close it since the last call.
  virtual bool TakeCloseRequest() { return false; }
  // Whether F3 has been pressed since the last call. The game gets the key too.
  virtual bool TakeProfilerKey() { return false; }
  // Applies full screen and vertical sync, as AKUGetWindowSetting has them.
  virtual void ApplySettings() {}
  // Brings it in front of other windows, and gives it the keyboard.
  virtual void Raise() {}
  virtual void SetCursorMode(CursorMode /*mode*/) {}
  virtual void SetCursorPicture(const CursorPicture& /*picture*/) {}
};

// An offscreen context with a framebuffer object.
std::unique_ptr<Display> OpenHeadlessDisplay(Size size);
// A GLFW window that feeds `input`. GetLastFrame needs `keepsFrames`, which costs a copy a frame.
std::unique_ptr<Display> OpenWindowDisplay(const char* title, Size size, InputDevice& input,
                                           bool keepsFrames);

}  // namespace tuff::host
