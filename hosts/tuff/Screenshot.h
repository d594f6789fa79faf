#pragma once

#include <aku.h>

#include <cstdint>
#include <filesystem>
#include <vector>

namespace tuff::host {

struct Size {
  int width = 0;
  int height = 0;

  bool IsEmpty() const { return width < 1 || height < 1; }
  bool operator==(const Size&) const = default;
};

// RGBA rows, from the bottom up as OpenGL gives them.
struct Picture {
  Size size;
  std::vector<uint8_t> pixels;
};

Picture ReadFramebuffer(AKUGlLoader loader, unsigned int framebuffer, Size size);
// Needs a current context. It replaces only an earlier screenshot.
void WriteScreenshot(const Picture& picture, const std::filesystem::path& path);

}  // namespace tuff::host
