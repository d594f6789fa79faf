#pragma once

#include <map>

#include "moai/content/ContentFiles.h"

namespace tuff {

// A frame's measures are in pixels, with y downwards.
struct AtlasFrame {
  Vec2 corner{0};  // In the sheet.
  Vec2 size{0};    // As it is drawn.
  Vec2 trim{0};    // Where it starts within the untrimmed picture.
  Vec2 wholeSize{0};
  Vec2 pivot{0};          // Within the untrimmed picture.
  bool isTurned = false;  // It lies in the sheet a quarter turn clockwise.
  float seconds = 0;
};

struct AtlasClip {
  std::vector<uint32_t> frames;  // In the order in which they are shown.
  bool loops = true;
};

struct AtlasData {
  ContentImage image;
  std::vector<AtlasFrame> frames;
  std::map<std::string, uint32_t, std::less<>> frameNumbers;
  std::map<std::string, AtlasClip, std::less<>> clips;
};

// Reads the JSON of Aseprite or TexturePacker. A failure's reason is "file:line: cause".
Result<AtlasData> ReadAtlas(const std::string& path, const ContentSource& source);

}  // namespace tuff
