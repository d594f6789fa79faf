#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

// What scripts ask of the program that hosts the engine. Any of them may be null.
struct HostCallbacks : Service<HostCallbacks> {
  using Request = void (*)();

  void (*openWindow)(const char* title, int width, int height) = nullptr;
  Request enterFullscreen = nullptr;
  Request exitFullscreen = nullptr;
  Request showCursor = nullptr;
  Request hideCursor = nullptr;
  Request applyWindowSettings = nullptr;
  void (*setCursor)(const unsigned char* pixels, int width, int height, int hotX,
                    int hotY) = nullptr;
  bool (*openUrl)(const char* url) = nullptr;
  void (*exit)(int status) = nullptr;
  const char* (*describeMonitor)(int number, int* width, int* height, int* refreshRate) = nullptr;
  const char* (*getClipboard)() = nullptr;
  void (*setClipboard)(const char* text) = nullptr;
};

}  // namespace tuff
