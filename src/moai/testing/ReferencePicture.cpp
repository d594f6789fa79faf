#include "moai/testing/ReferencePicture.h"

#include <cerrno>
#include <cstdio>

#include "moai/files/FileSystem.h"
#include "moai/gfx/MOAIFrameBuffer.h"
#include "moai/gfx/MOAIRenderMgr.h"
#include "moai/images/ImageCodecs.h"
#include "moai/images/MOAIImage.h"

namespace tuff {
namespace {

// Drivers round blends and filters differently.
constexpr int kUnseenDifference = 8;
constexpr uint32_t kOpaque = 0xff000000;
constexpr uint32_t kMarkedPixel = 0xffff00ff;

bool LooksDifferent(uint32_t first, uint32_t second) {
  for (uint32_t shift = 0; shift < 24; shift += 8) {
    const auto channel = [&](uint32_t color) { return static_cast<int>(color >> shift & 0xffU); };
    if (std::abs(channel(first) - channel(second)) > kUnseenDifference) return true;
  }
  return false;
}

// Leaves in `marked` the frame, dimmed, with the pixels that differ in magenta.
Status ComparePictures(const Bitmap& frame, const std::string& path, double tolerance,
                       Bitmap& marked) {
  const Result<std::string> bytes = FileSystem::Get().ReadFile(path);
  if (!bytes) return Failure{ENOENT, bytes.GetReason() + "; --update makes it"};
  const DecodedImage decoded = DecodeImage(*bytes);
  const Bitmap& reference = decoded.bitmap;
  if (!decoded.error.empty()) return Failure{EINVAL, decoded.error};
  if (reference.GetWidth() != frame.GetWidth() || reference.GetHeight() != frame.GetHeight()) {
    return Failure{
        EINVAL, fmt::format("it is {} by {} pixels, and the frame {} by {}", reference.GetWidth(),
                            reference.GetHeight(), frame.GetWidth(), frame.GetHeight())};
  }
  marked = frame;
  int64_t count = 0;
  for (int y = 0; y < frame.GetHeight(); ++y) {
    for (int x = 0; x < frame.GetWidth(); ++x) {
      const uint32_t color = frame.GetColor(x, y);
      const bool differs = LooksDifferent(color, reference.GetColor(x, y));
      marked.SetColor(x, y, differs ? kMarkedPixel : (color >> 2U & 0x3f3f3fU) | kOpaque);
      count += differs ? 1 : 0;
    }
  }
  if (static_cast<double>(count) <= tolerance * frame.GetWidth() * frame.GetHeight()) return {};
  return Failure{EINVAL, fmt::format("{} pixels differ", count)};
}

}  // namespace

Bitmap ReadWindow() {
  const USRef<MOAIImage> image = USNew<MOAIImage>();
  const USRef<MOAIFrameBuffer> nothing = USNew<MOAIFrameBuffer>();
  nothing->SetClearColor(std::nullopt);
  nothing->GrabNextFrame(image.Get(), {});
  MOAIRenderMgr::Get().RenderOver(*nothing);
  return image->GetBitmap().Converted(ColorFormat::RGB888);
}

Status MatchReference(const Bitmap& frame, const std::string& path, double tolerance, bool update) {
  FileSystem& files = FileSystem::Get();
  const std::string stem = path.ends_with(".png") ? path.substr(0, path.rfind('.')) : path;
  const std::string actualPath = stem + ".actual.png";
  const std::string markedPath = stem + ".diff.png";
  for (const std::string& stale : {actualPath, markedPath})
    std::remove(files.GetAbsoluteFilePath(stale).c_str());

  Bitmap marked;
  Status matched = ComparePictures(frame, path, tolerance, marked);
  if (matched) return matched;
  if (update) return files.WriteFile(path, EncodePng(frame));
  std::string reason = matched.GetReason();
  if (files.WriteFile(actualPath, EncodePng(frame))) reason += "; see " + actualPath;
  if (!marked.IsEmpty() && files.WriteFile(markedPath, EncodePng(marked)))
    reason += " and " + markedPath;
  return Failure{EINVAL, reason};
}

}  // namespace tuff
