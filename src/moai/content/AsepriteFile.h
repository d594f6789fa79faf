#pragma once

#include <array>
#include <memory>

#include "moai/content/AtlasTags.h"

namespace tuff {

// The content of an .aseprite file, as its docs/ase-file-specs.md describes it.
struct AsepriteFile {
  static constexpr int kMaxSize = 8192;
  static constexpr int kMaxGroupDepth = 32;

  enum class Blend : uint8_t {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    HueAndSaturation,  // Aseprite calls it Color.
    Luminosity,
    Addition,
    Subtract,
    Divide,
  };

  struct Layer {
    std::string name;
    std::optional<size_t> parent;  // It comes before its children.
    bool isVisible = true;
    bool isBackground = false;
    bool isReference = false;
    bool isGroup = false;
    Blend blend = Blend::Normal;
    uint8_t opacity = 255;
    std::optional<uint32_t> tileset;
  };

  // Pixels in the file's depth, or tiles.
  struct Picture {
    struct TileMasks {
      uint32_t id = 0;
      uint32_t xFlip = 0;
      uint32_t yFlip = 0;
      uint32_t diagonalFlip = 0;
    };

    glm::ivec2 size{0};
    size_t bytesPerItem = 0;
    std::string bytes;
    std::optional<TileMasks> tileMasks;
  };

  struct Cel {
    glm::ivec2 place{0};
    uint8_t opacity = 255;
    int zIndex = 0;
    std::shared_ptr<const Picture> picture;
  };

  using Palette = std::array<uint32_t, 256>;  // Packed as in a Bitmap.

  struct Frame {
    float seconds = 0;
    std::map<size_t, Cel> cels;  // By layer.
    std::shared_ptr<const Palette> palette;
  };

  struct Tileset {
    glm::ivec2 tileSize{0};
    uint32_t count = 0;
    std::string pixels;
  };

  // Throws an SjsonError, whose text has the place. Memory is charged to `files`.
  static AsepriteFile Parse(std::string_view bytes, ContentFiles& files);

  glm::ivec2 size{0};
  size_t bytesPerPixel = 4;
  uint8_t clearIndex = 0;
  Vec2 pixelShape{1};           // Its shorter side is 1.
  bool composesGroups = false;  // A group is drawn alone, and then blended as one layer.
  size_t groupDepth = 0;
  std::vector<Layer> layers;
  std::vector<Frame> frames;
  std::map<uint32_t, Tileset> tilesets;
  SpriteNotes notes;
  std::vector<std::string> warnings;
};

// Blends a colour onto another. Both are packed as in a Bitmap, and neither is premultiplied.
uint32_t BlendAsAseprite(uint32_t below, uint32_t above, float opacity, AsepriteFile::Blend mode);

}  // namespace tuff
