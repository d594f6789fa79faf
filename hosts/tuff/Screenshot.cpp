#include "Screenshot.h"

#include <aku_tools.h>

#include <cerrno>
#include <cstring>
#include <fstream>

#include "GlCall.h"
#include "Outputs.h"

namespace tuff::host {
namespace {

constexpr int kChannels = 4;

}  // namespace

Picture ReadFramebuffer(AKUGlLoader loader, unsigned int framebuffer, Size size) {
  Picture picture{size, std::vector<uint8_t>(size_t{kChannels} * size.width * size.height)};
  GlCall<PFNGLBINDFRAMEBUFFERPROC>(loader, "glBindFramebuffer", GL_READ_FRAMEBUFFER, framebuffer);
  GlCall<PFNGLPIXELSTOREIPROC>(loader, "glPixelStorei", GL_PACK_ALIGNMENT, 1);
  GlCall<PFNGLREADPIXELSPROC>(loader, "glReadPixels", 0, 0, size.width, size.height, GL_RGBA,
                              GL_UNSIGNED_BYTE, picture.pixels.data());
  return picture;
}

void WriteScreenshot(const Picture& picture, const std::filesystem::path& path) {
  size_t size = 0;
  const void* png =
      AKUEncodeScreenshot(picture.pixels.data(), picture.size.width, picture.size.height, &size);
  if (!png) throw HostError("cannot write {}: {}", FromNative(path), AKUGetLastError());
  std::string bytes(static_cast<const char*>(png), size);
  constexpr size_t kLastChunkSize = 12;
  bytes.replace(size - kLastChunkSize, std::string::npos, kScreenshotOutput.signature);

  RequireReplaceable(path, kScreenshotOutput);  // The game may have written it since the start.
  std::ofstream file(path, std::ios::binary);
  if (!(file << bytes).flush())
    throw HostError("cannot write {}: {}", FromNative(path), std::strerror(errno));
}

}  // namespace tuff::host
