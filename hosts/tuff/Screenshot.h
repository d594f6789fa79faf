#pragma once

#include <aku.h>

#include <cstdint>
#include <string>
#include <vector>

namespace tuff::host {

struct Size {
  int width = 0;
  int height = 0;

  bool IsEmpty() const { return width < 1 || height < 1; }
  bool operator==(const Size&) const = default;
};

// RGB rows, from the bottom up as OpenGL gives them.
struct Picture {
  Size size;
  std::vector<uint8_t> pixels;
};

Picture ReadFramebuffer(AKUGlLoader loader, unsigned int framebuffer, Size size);
void WritePng(const Picture& picture, const std::string& path);

}  // namespace tuff::host
