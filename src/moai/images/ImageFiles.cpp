#include "moai/images/ImageFiles.h"

#include "moai/files/FileSystem.h"
#include "moai/files/UserFiles.h"
#include "moai/images/ImageCodecs.h"

namespace tuff {

Bitmap LoadBitmap(const std::string& path, uint32_t transform) {
  const Result<std::string> bytes = FileSystem::Get().ReadFile(path);
  if (!bytes) {
    WarnUnreadable(path, bytes.GetReason());
    return {};
  }
  DecodedImage image = DecodeImage(*bytes, transform);
  if (!image.error.empty())
    USWarn<"file.unreadable", "cannot read \"{}\": {}", USLogId::FileNotFound>(path, image.error);
  return std::move(image.bitmap);
}

Bitmap LoadBitmapFromMemory(std::string_view bytes, uint32_t transform) {
  DecodedImage image = DecodeImage(bytes, transform);
  if (!image.error.empty())
    USWarn<"image.unreadableData", "cannot read an image from the data: {}">(image.error);
  return std::move(image.bitmap);
}

bool SavePng(const Bitmap& bitmap, const std::string& path) {
  const Status written = WriteUserFile(path, EncodePng(bitmap));
  if (!written)
    USWarn<"file.unwritable", "cannot write \"{}\": {}", USLogId::FileNotFound>(
        path, written.GetReason());
  return static_cast<bool>(written);
}

}  // namespace tuff
