#pragma once

#include <string>
#include <string_view>

#include "driver/Fuzz.h"
#include "moai/content/AtlasReader.h"
#include "moai/images/ImageCodecs.h"

namespace tuff::fuzz {

// Reads the bytes as an atlas with that ending. Every PNG that it names is 64 pixels square.
inline void ReadAsAtlas(std::string_view bytes, const std::string& ending) {
  constexpr int kSheetSize = 64;
  ContentSource source;
  source.readFile = [&](const std::string& path) {
    return Result(path.ends_with(".png") ? EncodePng(Bitmap(kSheetSize, kSheetSize))
                                         : std::string(bytes));
  };
  source.measureImage = [](const ContentImage&) { return Result(glm::ivec2(kSheetSize)); };
  const Result<AtlasData> atlas = ReadAtlas("/input" + ending, source);
  if (!atlas) return;
  Require(!atlas->frames.empty(), "an atlas has frames");
  for (const AtlasFrame& frame : atlas->frames) {
    Require(frame.sheet < atlas->sheets.size(), "a frame's sheet exists");
  }
  for (const auto& [name, clip] : atlas->clips) {
    Require(!clip.steps.empty(), "a clip has frames");
    for (const AtlasClip::Step& step : clip.steps) {
      Require(step.index <= atlas->frames.size(), "a clip's frames exist");
    }
  }
  for (const auto& [name, slice] : atlas->slices) Require(!slice.empty(), "a slice has keys");
}

}  // namespace tuff::fuzz
