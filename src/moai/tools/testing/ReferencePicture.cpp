#include "moai/tools/testing/ReferencePicture.h"

#include <cerrno>

#include "moai/files/Disk.h"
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

// Whether the path is free, or has a PNG that begins as a frame from EncodePng does: 8-bit RGB
// without interlacing, an sRGB chunk, and then the pixels.
bool IsReplaceable(const std::string& path) {
  using namespace std::string_view_literals;
  const Location file = FileSystem::Get().LocateForChange(path);
  if (file.kind == FileKind::Missing) return true;
  const Result<std::string> bytes = file.ReadFile();
  const auto has = [&](size_t offset, std::string_view part) {
    return bytes->size() > offset && bytes->compare(offset, part.size(), part) == 0;
  };
  return bytes && (bytes->empty() || (has(0, "\x89PNG") && has(24, "\x08\x02\0\0\0"sv) &&
                                      has(37, "sRGB") && has(50, "IDAT")));
}

// Pictures are the only files of a test that are meant for the real disk.
Location LocatePicture(const std::string& path) {
  FileSystem& files = FileSystem::Get();
  Location location = files.GetTree().LocateByExactName(files.Resolve(path));
  location.path = location.shownPath;
  return location;
}

Status WritePicture(const std::string& path, const Bitmap& picture) {
  if (!IsReplaceable(path))
    return Failure{EEXIST, "it is not a picture that a test wrote, so it is not replaced"};
  return LocatePicture(path).WriteFile(EncodePng(picture));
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
  const std::string stem = path.ends_with(".png") ? path.substr(0, path.rfind('.')) : path;
  const std::string actualPath = stem + ".actual.png";
  const std::string markedPath = stem + ".diff.png";
  for (const std::string& stale : {actualPath, markedPath}) {
    const Location location = LocatePicture(stale);
    if (!location.archive && IsReplaceable(stale)) std::ignore = disk::Remove(location.path);
  }

  Bitmap marked;
  Status matched = ComparePictures(frame, path, tolerance, marked);
  if (matched) return matched;
  if (update) return WritePicture(path, frame);
  std::string reason = matched.GetReason();
  if (WritePicture(actualPath, frame)) reason += "; see " + actualPath;
  if (!marked.IsEmpty() && WritePicture(markedPath, marked)) reason += " and " + markedPath;
  return Failure{EINVAL, reason};
}

}  // namespace tuff
