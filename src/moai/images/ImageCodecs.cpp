#include "moai/images/ImageCodecs.h"

#include "uslua/USLuaLog.h"

namespace tuff {

DecodedImage DecodeImage(std::string_view bytes, uint32_t transform) {
  if (bytes.empty()) return {{}, "it is empty"};
  const bool isPng = bytes.starts_with("\x89PNG");
  if (!isPng && !bytes.starts_with("\xff\xd8\xff")) return {{}, "it is neither a PNG nor a JPEG"};
  try {
    Bitmap bitmap = isPng ? DecodePng(bytes) : DecodeJpeg(bytes);
    bitmap.Transform(transform);
    return {std::move(bitmap), {}};
  } catch (const USLuaRefusal& refusal) {
    return {{}, refusal.what()};
  } catch (const std::bad_alloc&) {
    return {{}, "not enough memory"};
  }
}

}  // namespace tuff
