#include "driver/Fuzz.h"
#include "moai/images/ImageCodecs.h"

TUFF_FUZZ_TARGET(image) {
  // With arithmetic coding, a few bytes are a sound picture of the largest size, and take seconds.
  if (bytes.find("\xff\xc9") != std::string_view::npos) return;
  if (bytes.find("\xff\xca") != std::string_view::npos) return;
  const tuff::DecodedImage image = tuff::DecodeImage(bytes);
  tuff::fuzz::Require(image.bitmap.IsEmpty() != image.error.empty(), "it loads or says why not");
}
