#pragma once

#include <map>

#include "moai/content/ContentFiles.h"
#include "moai/core/Bounds.h"
#include "moai/gfx/TextureTraits.h"
#include "moai/images/Bitmap.h"

namespace tuff {

struct AtlasSheet {
  struct Sampling {
    TextureFilter minify = TextureFilter::Linear;
    TextureFilter magnify = TextureFilter::Nearest;
    bool wraps = false;

    bool operator==(const Sampling&) const = default;
  };

  ContentImage image;
  // Premultiplied. A sheet has pixels only if it is no image's ordinary texture.
  Bitmap pixels;
  std::optional<Sampling> sampling;
};

// A frame's measures are in pixels, with y downwards.
struct AtlasFrame {
  Vec2 GetSizeInSheet() const { return turns % 2 == 1 ? Vec2(size.y, size.x) : size; }

  uint32_t sheet = 0;
  Vec2 corner{0};  // In the sheet.
  Vec2 size{0};    // As it is drawn.
  Vec2 trim{0};    // Where it starts within the untrimmed picture.
  Vec2 wholeSize{0};
  Vec2 pivot{0};  // Within the untrimmed picture.
  Vec2 unitsPerPixel{1};
  int turns = 0;  // It lies in the sheet so many quarter turns clockwise.
  float seconds = 0.1f;
};

struct AtlasClip {
  struct Step {
    uint32_t index = 0;  // The frame's number from 1, or 0 to show nothing.
    float seconds = 0;
  };

  std::vector<Step> steps;
  bool loops = true;
};

// Rectangles are in the pixels of the untrimmed picture.
struct AtlasSliceKey {
  Rect bounds;
  std::optional<Rect> center;  // The part of a nine-patch that stretches.
  std::optional<Vec2> pivot;
};

// Each key holds from its frame until the next. An empty one hides the slice.
using AtlasSlice = std::map<uint32_t, std::optional<AtlasSliceKey>>;

struct AtlasData {
  template <class T>
  using ByName = std::map<std::string, T, std::less<>>;

  std::vector<AtlasSheet> sheets;
  std::vector<AtlasFrame> frames;
  ByName<uint32_t> frameNumbers;
  ByName<AtlasClip> clips;
  ByName<AtlasSlice> slices;
  ByName<std::string> userData;  // Of tags and slices.
  std::vector<std::string> layerNames;

  std::vector<std::string> paths;  // The files read, but for the images of ordinary textures.
  std::vector<std::string> warnings;
};

// Reads an atlas in the format that its ending stands for, which is JSON if no other. Of an
// Aseprite file it draws the layer or group of that name, or else all that are visible. A failure's
// reason is "file:line: cause".
Result<AtlasData> ReadAtlas(const std::string& path, const ContentSource& source,
                            std::string_view layer = {});

// These tell an atlas from other files with its ending, even if it has mistakes.
bool IsAsepritePath(std::string_view path);
bool IsJsonAtlas(std::string bytes);
bool IsXmlAtlas(std::string bytes);

}  // namespace tuff
