#include <ogg/ogg.h>

#include "driver/Fuzz.h"

namespace {

// A changed page would otherwise be skipped for its checksum.
std::string WithMendedChecksums(std::string file) {
  constexpr size_t kFixedHeaderSize = 27;
  auto* bytes = reinterpret_cast<unsigned char*>(file.data());
  for (size_t at = file.rfind("OggS"); at != std::string::npos;
       at = at > 0 ? file.rfind("OggS", at - 1) : std::string::npos) {
    if (at + kFixedHeaderSize > file.size()) continue;
    const size_t body = at + kFixedHeaderSize + bytes[at + kFixedHeaderSize - 1];
    size_t end = body;
    for (size_t length = at + kFixedHeaderSize; length < std::min(body, file.size()); ++length) {
      end += bytes[length];
    }
    if (end > file.size()) continue;
    ogg_page page{bytes + at, static_cast<long>(body - at), bytes + body,
                  static_cast<long>(end - body)};
    ogg_page_checksum_set(&page);
  }
  return file;
}

}  // namespace

TUFF_FUZZ_TARGET(vorbis) {
  tuff::fuzz::WriteInput(WithMendedChecksums(std::string(bytes)));
  tuff::fuzz::RunLua(R"(MOAIUntzSampleBuffer.new():load("input"))", bytes);
}
