#include "driver/Fuzz.h"
#include "moai/content/AtlasReader.h"

TUFF_FUZZ_TARGET(atlas) {
  tuff::ContentSource source;
  source.readFile = [&](const std::string&) { return tuff::Result(std::string(bytes)); };
  source.measureImage = [](const tuff::ContentImage&) { return tuff::Result(glm::ivec2(64)); };
  const tuff::Result<tuff::AtlasData> atlas = tuff::ReadAtlas("/input", source);
  if (!atlas) return;
  for (const auto& [name, clip] : atlas->clips) {
    tuff::fuzz::Require(!clip.frames.empty(), "a clip has frames");
    for (const uint32_t frame : clip.frames) {
      tuff::fuzz::Require(frame < atlas->frames.size(), "a clip's frames exist");
    }
  }
}
