#include "Screenshot.h"

#include <png.h>

#include <cerrno>
#include <cstring>

#include "GlCall.h"

namespace tuff::host {
namespace {

constexpr int kChannels = 3;

}  // namespace

Picture ReadFramebuffer(AKUGlLoader loader, unsigned int framebuffer, Size size) {
  Picture picture{size, std::vector<uint8_t>(size_t{kChannels} * size.width * size.height)};
  GlCall<PFNGLBINDFRAMEBUFFERPROC>(loader, "glBindFramebuffer", GL_READ_FRAMEBUFFER, framebuffer);
  GlCall<PFNGLPIXELSTOREIPROC>(loader, "glPixelStorei", GL_PACK_ALIGNMENT, 1);
  GlCall<PFNGLREADPIXELSPROC>(loader, "glReadPixels", 0, 0, size.width, size.height, GL_RGB,
                              GL_UNSIGNED_BYTE, picture.pixels.data());
  return picture;
}

void WritePng(const Picture& picture, const std::string& path) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = static_cast<png_uint_32>(picture.size.width);
  image.height = static_cast<png_uint_32>(picture.size.height);
  image.format = PNG_FORMAT_RGB;
  const int bottomUpStride = -kChannels * picture.size.width;
  // Not png_image_write_to_file, which on failure removes the path, even if that is a device.
  std::FILE* file = std::fopen(path.c_str(), "wb");
  if (file) errno = 0;
  const bool written = file && png_image_write_to_stdio(&image, file, 0, picture.pixels.data(),
                                                        bottomUpStride, nullptr) != 0;
  const bool closed = file && std::fclose(file) == 0;
  if (written && closed) return;
  throw HostError("cannot write {}: {}", path, errno != 0 ? std::strerror(errno) : image.message);
}

}  // namespace tuff::host
