#include "moai/data/StateArchive.h"

#include "moai/files/Codec.h"

namespace tuff {

std::optional<std::string> StateArchive::Bytes(const char* key, std::string_view bytes) {
  if (!IsLoading()) {
    constexpr int kFastestLevel = 1;
    Converted text = Deflate(bytes, kFastestLevel);
    if (text.status) text = Base64Encode(text.bytes);
    if (!text.status) USRefuse<"data.conversion", "{}">(text.status.GetReason());
    mState.SetField(-1, key, text.bytes);
    return std::nullopt;
  }
  const auto text = mState.GetField<std::string>(-1, key, {});
  if (text.empty()) return std::nullopt;
  Converted loaded = Base64Decode(text);
  if (loaded.status) loaded = Inflate(loaded.bytes);
  if (!loaded.status)
    USRefuse<"serializer.damaged", "the saved state is damaged: {}">(loaded.status.GetReason());
  return std::move(loaded.bytes);
}

}  // namespace tuff
