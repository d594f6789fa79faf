#include "moai/images/ImageCodecs.h"

#include "uslua/USLuaLog.h"

namespace tuff {
namespace {

Bitmap DecodeByContent(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return DecodePng(bytes);
  if (bytes.starts_with("\xff\xd8\xff")) return DecodeJpeg(bytes);
  if (bytes.empty()) USRefuse("it is empty");
  USRefuse("it is neither a PNG nor a JPEG");
}

}  // namespace

DecodedImage DecodeImage(std::string_view bytes, uint32_t transform) {
  try {
    Bitmap bitmap = DecodeByContent(bytes);
    bitmap.Transform(transform);
    return {std::move(bitmap), {}};
  } catch (const USLuaRefusal& refusal) {
    return {{}, refusal.what()};
  } catch (const std::bad_alloc&) {
    return {{}, "not enough memory"};
  }
}

}  // namespace tuff
