#include <algorithm>
#include <bit>
#include <cstring>
#include <glm/common.hpp>

#include "moai/content/AsepriteFile.h"
#include "moai/files/Path.h"

// Draws the frames of an .aseprite file onto sheets.
namespace tuff {
namespace {

// A frame's pixels, row by row, packed as in a Bitmap and not premultiplied.
using AsepriteCanvas = std::vector<uint32_t>;

uint32_t ReadLittleEndian(const char* bytes, size_t count) {
  uint32_t number = 0;
  for (size_t i = 0; i < count; ++i) number |= uint32_t{static_cast<uint8_t>(bytes[i])} << (8 * i);
  return number;
}

class AsepritePainter {
 public:
  AsepritePainter(const AsepriteFile& file, std::string_view chosenLayer) : mFile(file) {
    for (const AsepriteFile::Layer& layer : file.layers) {
      const bool isChosen = !chosenLayer.empty() && layer.name == chosenLayer;
      const bool isInShown = layer.parent ? mIsShown[*layer.parent] : chosenLayer.empty();
      mIsShown.push_back(isChosen || (isInShown && layer.isVisible && !layer.isReference));
    }
    if (!chosenLayer.empty() && std::count(mIsShown.begin(), mIsShown.end(), true) == 0) {
      FailAt(0, R"(no layer is called "{}")", Excerpt(chosenLayer));
    }
  }

  AsepriteCanvas Paint(const AsepriteFile::Frame& frame) {
    mFrame = &frame;
    mMembers.clear();
    for (const auto& [number, cel] : frame.cels) {
      if (mIsShown[number] && !mFile.layers[number].isGroup) Enlist(number, cel.zIndex);
    }
    return PaintGroup(std::nullopt);
  }

 private:
  using Group = std::optional<size_t>;  // Nothing stands for the sprite itself.

  // Lists a layer in its group, and that in its own, in the order in which they are drawn.
  void Enlist(size_t number, int zIndex) {
    for (Group layer = number; layer; zIndex = 0) {
      Group group = mFile.composesGroups ? mFile.layers[*layer].parent : std::nullopt;
      if (group && !mIsShown[*group]) group.reset();
      mMembers[group][{static_cast<int>(*layer) + zIndex, zIndex}] = *layer;
      layer = group;
    }
  }

  void Charge(glm::ivec2 size) {
    const uint64_t pixels = uint64_t{1} * size.x * size.y;
    if (pixels > mPixelsLeft) FailAt(0, "the sprite's layers have too many pixels to draw");
    mPixelsLeft -= pixels;
  }

  // NOLINTNEXTLINE(misc-no-recursion): bounded by kMaxGroupDepth
  AsepriteCanvas PaintGroup(Group group) {
    Charge(mFile.size);
    AsepriteCanvas canvas(static_cast<size_t>(mFile.size.x) * mFile.size.y);
    for (const auto& [order, number] : mMembers[group]) {
      const AsepriteFile::Layer& layer = mFile.layers[number];
      if (!layer.isGroup) {
        PaintCel(canvas, layer, mFrame->cels.at(number));
        continue;
      }
      const AsepriteCanvas inner = PaintGroup(number);
      const float opacity = static_cast<float>(layer.opacity) / 255;
      for (size_t i = 0; i < canvas.size(); ++i) {
        canvas[i] = BlendAsAseprite(canvas[i], inner[i], opacity, layer.blend);
      }
    }
    return canvas;
  }

  uint32_t ColorAt(const std::string& pixels, size_t index,
                   const AsepriteFile::Layer& layer) const {
    const size_t size = mFile.bytesPerPixel;
    if (size == 4) return ReadLittleEndian(&pixels[index * 4], 4);
    const uint32_t pixel = ReadLittleEndian(&pixels[index * size], size);
    if (size == 2) return (pixel & 0xffU) * 0x010101 | (pixel >> 8U) << 24U;
    return pixel == mFile.clearIndex && !layer.isBackground ? 0 : (*mFrame->palette)[pixel];
  }

  uint32_t TileColorAt(const AsepriteFile::Picture& map, const AsepriteFile::Tileset& tileset,
                       glm::ivec2 at, const AsepriteFile::Layer& layer) const {
    const glm::ivec2 size = tileset.tileSize;
    const size_t cell = static_cast<size_t>(at.y / size.y) * map.size.x + at.x / size.x;
    const uint32_t tile = ReadLittleEndian(&map.bytes[cell * map.bytesPerItem], map.bytesPerItem);
    const uint32_t id = tile & map.tileMasks->id;
    glm::ivec2 inTile = at % size;
    if ((tile & map.tileMasks->xFlip) != 0) inTile.x = size.x - 1 - inTile.x;
    if ((tile & map.tileMasks->yFlip) != 0) inTile.y = size.y - 1 - inTile.y;
    if ((tile & map.tileMasks->diagonalFlip) != 0) std::swap(inTile.x, inTile.y);
    if (id >= tileset.count || inTile.x >= size.x || inTile.y >= size.y) return 0;
    return ColorAt(tileset.pixels, (size_t{id} * size.y + inTile.y) * size.x + inTile.x, layer);
  }

  void PaintCel(AsepriteCanvas& canvas, const AsepriteFile::Layer& layer,
                const AsepriteFile::Cel& cel) {
    const AsepriteFile::Picture& picture = *cel.picture;
    const AsepriteFile::Tileset* tileset = nullptr;
    if (picture.tileMasks) {
      if (!layer.tileset || !mFile.tilesets.contains(*layer.tileset)) {
        FailAt(0, R"(the layer "{}" has tiles, but no tileset)", Excerpt(layer.name));
      }
      tileset = &mFile.tilesets.at(*layer.tileset);
    }
    const glm::dvec2 extent =
        glm::dvec2(picture.size) * glm::dvec2(tileset ? tileset->tileSize : glm::ivec2(1));
    const glm::ivec2 low = glm::max(cel.place, 0);
    const glm::ivec2 high(glm::min(glm::dvec2(cel.place) + extent, glm::dvec2(mFile.size)));
    if (high.x <= low.x || high.y <= low.y) return;
    Charge(high - low);
    const float opacity = static_cast<float>(layer.opacity * cel.opacity) / (255 * 255);
    for (int y = low.y; y < high.y; ++y) {
      uint32_t* row = &canvas[static_cast<size_t>(y) * mFile.size.x];
      for (int x = low.x; x < high.x; ++x) {
        const glm::ivec2 at = glm::ivec2(x, y) - cel.place;
        const uint32_t color =
            tileset
                ? TileColorAt(picture, *tileset, at, layer)
                : ColorAt(picture.bytes, static_cast<size_t>(at.y) * picture.size.x + at.x, layer);
        row[x] = BlendAsAseprite(row[x], color, opacity, layer.blend);
      }
    }
  }

  const AsepriteFile& mFile;
  std::vector<bool> mIsShown;
  // Linked cels would let a small file ask for any amount of work.
  uint64_t mPixelsLeft = uint64_t{1} << 29U;
  const AsepriteFile::Frame* mFrame = nullptr;
  std::map<Group, std::map<std::pair<int, int>, size_t>> mMembers;
};

}  // namespace

void ReadAsepriteAtlas(AtlasReading& reading, std::string_view bytes, std::string_view layer) {
  const AsepriteFile file = AsepriteFile::Parse(bytes, reading.files);
  AtlasData& atlas = reading.atlas;
  for (const std::string& warning : file.warnings) reading.Warn(0, warning);
  for (const AsepriteFile::Layer& each : file.layers) atlas.layerNames.push_back(each.name);

  // The frames have the names and the sizes that a default export would give them.
  const std::string_view fileName = NameOf(reading.path);
  const size_t dot = fileName.rfind('.');
  AtlasFrame frame;
  frame.size = frame.wholeSize = file.size;
  frame.pivot = frame.size / 2.f;
  frame.unitsPerPixel = file.pixelShape;
  for (size_t i = 0; i < file.frames.size(); ++i) {
    frame.seconds = file.frames[i].seconds;
    const std::string number = file.frames.size() > 1 ? fmt::format(" {}", i) : "";
    reading.AddFrame(fmt::format("{}{}{}", fileName.substr(0, dot), number, fileName.substr(dot)),
                     frame, 0);
  }
  AsepritePainter painter(file, layer);
  // Each group that is being drawn has a canvas.
  reading.files.Spend(
      uint64_t{4} * file.size.x * file.size.y * (file.composesGroups ? file.groupDepth : 0), 0);
  reading.AddSheetsFor(atlas.frames, 0);
  for (size_t i = 0; i < file.frames.size(); ++i) {
    const AsepriteCanvas canvas = painter.Paint(file.frames[i]);
    Bitmap& sheet = atlas.sheets[atlas.frames[i].sheet].pixels;
    const glm::ivec2 corner(atlas.frames[i].corner);
    const size_t width = static_cast<size_t>(file.size.x);
    for (int y = 0; y < file.size.y; ++y) {
      static_assert(std::endian::native == std::endian::little);
      std::memcpy(sheet.GetAddress(corner.x, corner.y + y), &canvas[y * width], 4 * width);
    }
  }
  for (AtlasSheet& sheet : atlas.sheets) sheet.pixels.PremultiplyAlpha(true);
  AddNotesOfWholeSprite(reading, file.notes);
}

}  // namespace tuff
