#include "moai/content/AsepriteFile.h"

#include <algorithm>
#include <deque>
#include <set>

#include "moai/files/Codec.h"

namespace tuff {
namespace {

// Reads little-endian fields from a part of a file.
class AsepriteBytes {
 public:
  AsepriteBytes(std::string_view bytes, size_t offset, const char* name)
      : mRest(bytes), mOffset(offset), mName(name) {}

  size_t GetOffset() const { return mOffset; }
  std::string_view Take(uint64_t count) {
    if (count > mRest.size()) FailAt(0, "the {} ends early", mName);
    const std::string_view taken = mRest.substr(0, static_cast<size_t>(count));
    mRest.remove_prefix(taken.size());
    mOffset += taken.size();
    return taken;
  }
  std::string_view TakeRest() { return Take(mRest.size()); }
  // Takes a frame or a chunk, which starts with a size that counts itself.
  AsepriteBytes TakePart(const char* name) {
    const uint32_t size = Dword();
    if (size < sizeof(size)) FailAt(0, "a {} cannot be of {} bytes", name, size);
    const size_t offset = mOffset;
    return {Take(size - sizeof(size)), offset, name};
  }

  uint8_t Byte() { return static_cast<uint8_t>(Take(1)[0]); }
  uint16_t Word() {
    const uint8_t low = Byte();
    return static_cast<uint16_t>(low | Byte() << 8U);
  }
  uint32_t Dword() {
    const uint16_t low = Word();
    return low | uint32_t{Word()} << 16U;
  }
  int Short() { return static_cast<int16_t>(Word()); }
  std::string Text() { return std::string(Take(Word())); }
  glm::ivec2 WordPair() {
    const int x = Word();
    return {x, Word()};
  }
  Vec2 LongPair() {
    const auto x = static_cast<int32_t>(Dword());
    return {x, static_cast<int32_t>(Dword())};
  }

 private:
  std::string_view mRest;
  size_t mOffset;
  const char* mName;
};

class AsepriteParser {
 public:
  explicit AsepriteParser(ContentFiles& files) : mFiles(files) {}

  AsepriteFile Parse(std::string_view bytes) {
    AsepriteBytes rest(bytes, 0, "file");
    try {
      for (size_t count = ReadHeader(rest); count > 0; --count) ReadFrame(rest);
    } catch (const SjsonError& error) {
      FailAt(0, "{}: {}", DescribePlace(), error.what());
    }
    return std::move(mFile);
  }

 private:
  using Cel = AsepriteFile::Cel;

  enum HeaderFlags : uint8_t { HAS_LAYER_OPACITY = 1, COMPOSES_GROUPS = 2 };

  std::string DescribePlace() const {
    return mFile.frames.empty()
               ? "in the header"
               : fmt::format("at byte {}, in frame {}", mOffset, mFile.frames.size());
  }

  // Only the first of each kind is kept.
  void WarnOnce(const std::string& problem) {
    if (mProblems.insert(problem).second)
      mFile.warnings.push_back(DescribePlace() + ": " + problem);
  }

  // Returns the number of frames.
  size_t ReadHeader(AsepriteBytes& file) {
    constexpr size_t kHeaderSize = 128;
    constexpr uint16_t kMagic = 0xa5e0;
    file.Dword();
    if (file.Word() != kMagic) FailAt(0, "it is not an Aseprite sprite");
    const size_t frameCount = file.Word();
    mFile.size = file.WordPair();
    const size_t depth = file.Word();
    mFlags = file.Dword();
    mDefaultMilliseconds = file.Word();
    file.Take(8);
    mFile.clearIndex = file.Byte();
    file.Take(5);
    const float pixelWidth = file.Byte();
    const float pixelHeight = file.Byte();
    file.Take(kHeaderSize - file.GetOffset());

    if (frameCount == 0) FailAt(0, "the sprite has no frames");
    if (depth != 8 && depth != 16 && depth != 32) {
      FailAt(0, "the colour depth must be 8, 16 or 32, got {}", depth);
    }
    if (std::min(mFile.size.x, mFile.size.y) == 0 ||
        std::max(mFile.size.x, mFile.size.y) > AsepriteFile::kMaxSize) {
      FailAt(0, "a side must be of 1 to {} pixels, got {} x {}", AsepriteFile::kMaxSize,
             mFile.size.x, mFile.size.y);
    }
    mFile.bytesPerPixel = depth / 8;
    mFile.composesGroups = (mFlags & COMPOSES_GROUPS) != 0;
    const float shorter = std::min(pixelWidth, pixelHeight);
    if (shorter > 0) mFile.pixelShape = Vec2(pixelWidth, pixelHeight) / shorter;
    mFrameCount = frameCount;
    return frameCount;
  }

  void ReadFrame(AsepriteBytes& file) {
    constexpr uint16_t kMagic = 0xf1fa;
    mOffset = file.GetOffset();
    AsepriteFile::Frame& frame = mFile.frames.emplace_back();
    AsepriteBytes bytes = file.TakePart("frame");
    if (bytes.Word() != kMagic) FailAt(0, "no frame starts here");
    const uint16_t oldCount = bytes.Word();
    const uint16_t milliseconds = bytes.Word();
    frame.seconds =
        static_cast<float>(milliseconds > 0 ? milliseconds : mDefaultMilliseconds) / 1000;
    bytes.Word();
    const uint32_t newCount = bytes.Dword();
    mHasNewPalette = false;
    for (uint32_t count = newCount > 0 ? newCount : oldCount; count > 0; --count) {
      mOffset = bytes.GetOffset();
      constexpr uint64_t kCostOfChunk = 256;
      mFiles.Spend(kCostOfChunk, 0);
      ReadChunk(bytes.TakePart("chunk"));
    }
    if (!mSharedPalette) mSharedPalette = std::make_shared<AsepriteFile::Palette>(mPalette);
    frame.palette = mSharedPalette;
  }

  void ReadChunk(AsepriteBytes chunk) {
    enum : uint16_t {
      OLD_PALETTE = 0x0004,
      OLDEST_PALETTE = 0x0011,
      LAYER = 0x2004,
      CEL = 0x2005,
      CEL_EXTRA = 0x2006,
      COLOR_PROFILE = 0x2007,
      EXTERNAL_FILES = 0x2008,
      MASK = 0x2016,
      PATH = 0x2017,
      TAGS = 0x2018,
      PALETTE = 0x2019,
      USER_DATA = 0x2020,
      SLICE = 0x2022,
      TILESET = 0x2023,
    };
    const uint16_t type = chunk.Word();
    if (type == USER_DATA) return ReadUserData(chunk);
    mUserDataOwners.clear();
    switch (type) {
      case OLD_PALETTE:
      case OLDEST_PALETTE:
        return ReadOldPalette(chunk, type == OLD_PALETTE ? 255 : 63);
      case PALETTE:
        return ReadPalette(chunk);
      case LAYER:
        return ReadLayer(chunk);
      case CEL:
        return ReadCel(chunk);
      case TAGS:
        return ReadTags(chunk);
      case SLICE:
        return ReadSlice(chunk);
      case TILESET:
        return ReadTileset(chunk);
      // None of these changes the pixels that Aseprite exports.
      case CEL_EXTRA:
      case COLOR_PROFILE:
      case EXTERNAL_FILES:
      case MASK:
      case PATH:
        return;
      default:
        WarnOnce(
            fmt::format("chunks of the type {:#06x} are not supported, and are left out", type));
    }
  }

  void SetColor(size_t index, uint32_t color) {
    if (index < mPalette.size()) mPalette[index] = color;
    mSharedPalette = nullptr;
  }

  void ReadOldPalette(AsepriteBytes& chunk, uint32_t brightest) {
    if (mHasNewPalette) return;
    size_t index = 0;
    for (int packets = chunk.Word(); packets > 0; --packets) {
      index += chunk.Byte();
      const int count = chunk.Byte();
      for (int i = 0; i < (count > 0 ? count : 256); ++i) {
        uint32_t color = 0xff000000;
        for (const uint32_t shift : {0U, 8U, 16U}) {
          color |= std::min((chunk.Byte() * 255U + brightest / 2) / brightest, 255U) << shift;
        }
        SetColor(index++, color);
      }
    }
  }

  void ReadPalette(AsepriteBytes& chunk) {
    mHasNewPalette = true;
    chunk.Dword();
    const uint32_t first = chunk.Dword();
    const uint32_t last = chunk.Dword();
    chunk.Take(8);
    for (uint64_t index = first; index <= last; ++index) {
      const bool hasName = (chunk.Word() & 1U) != 0;
      SetColor(static_cast<size_t>(index), chunk.Dword());
      if (hasName) chunk.Text();
    }
  }

  void ReadLayer(AsepriteBytes& chunk) {
    enum : uint8_t { VISIBLE = 1, BACKGROUND = 8, REFERENCE = 64 };
    enum : uint8_t { IMAGE, GROUP, TILEMAP };
    const uint16_t flags = chunk.Word();
    const uint16_t type = chunk.Word();
    const size_t level = chunk.Word();
    chunk.Take(4);
    const uint16_t blend = chunk.Word();
    const uint8_t opacity = chunk.Byte();
    chunk.Take(3);

    AsepriteFile::Layer layer;
    layer.name = chunk.Text();
    layer.isVisible = (flags & VISIBLE) != 0;
    layer.isBackground = (flags & BACKGROUND) != 0;
    layer.isReference = (flags & REFERENCE) != 0 || type > TILEMAP;
    layer.isGroup = type == GROUP;
    if (type == TILEMAP) layer.tileset = chunk.Dword();
    if (type > TILEMAP) {
      WarnOnce(fmt::format("layers of the type {} are not supported, and are left out", type));
    }
    if ((mFlags & HAS_LAYER_OPACITY) != 0 && !layer.isBackground) layer.opacity = opacity;
    if (blend <= static_cast<uint16_t>(AsepriteFile::Blend::Divide)) {
      layer.blend = static_cast<AsepriteFile::Blend>(blend);
    } else {
      WarnOnce(fmt::format("the blend mode {} is not supported, so Normal is used", blend));
    }

    if (level > mOpenGroups.size())
      FailAt(0, R"(the layer "{}" has no group)", Excerpt(layer.name));
    if (level > AsepriteFile::kMaxGroupDepth) {
      FailAt(0, "groups are nested over {} deep", AsepriteFile::kMaxGroupDepth);
    }
    mFile.groupDepth = std::max(mFile.groupDepth, level);
    mOpenGroups.resize(level);
    if (level > 0) layer.parent = mOpenGroups.back();
    if (layer.isGroup) mOpenGroups.push_back(mFile.layers.size());
    mFile.layers.push_back(std::move(layer));
  }

  std::string Decompress(std::string_view packed, uint64_t size) {
    mFiles.Spend(size, 0);
    constexpr int kZlibWindowBits = 15;
    Converted inflated = Inflate(packed, kZlibWindowBits, static_cast<size_t>(size));
    if (!inflated.status) FailAt(0, "the pixels are damaged: {}", inflated.status.GetReason());
    if (inflated.bytes.size() != size) {
      FailAt(0, "expected {} bytes of pixels, got {}", size, inflated.bytes.size());
    }
    return std::move(inflated.bytes);
  }

  std::shared_ptr<const AsepriteFile::Picture> ReadPicture(AsepriteBytes& chunk, bool isCompressed,
                                                           bool hasTiles) {
    auto picture = std::make_shared<AsepriteFile::Picture>();
    picture->size = chunk.WordPair();
    picture->bytesPerItem = mFile.bytesPerPixel;
    if (hasTiles) {
      const size_t bits = chunk.Word();
      if (bits != 8 && bits != 16 && bits != 32) {
        FailAt(0, "a tile must have 8, 16 or 32 bits, got {}", bits);
      }
      picture->bytesPerItem = bits / 8;
      picture->tileMasks = {chunk.Dword(), chunk.Dword(), chunk.Dword(), chunk.Dword()};
      chunk.Take(10);
    }
    const uint64_t size = uint64_t{picture->bytesPerItem} * picture->size.x * picture->size.y;
    if (size == 0) return picture;
    picture->bytes = isCompressed ? Decompress(chunk.TakeRest(), size) : chunk.Take(size);
    return picture;
  }

  void ReadCel(AsepriteBytes& chunk) {
    enum : uint8_t { RAW, LINKED, COMPRESSED, TILES };
    const size_t layer = chunk.Word();
    Cel cel;
    cel.place.x = chunk.Short();
    cel.place.y = chunk.Short();
    cel.opacity = chunk.Byte();
    const uint16_t type = chunk.Word();
    cel.zIndex = chunk.Short();
    chunk.Take(5);
    if (layer >= mFile.layers.size())
      FailAt(0, "a cel is on the layer {}, which is missing", layer);
    if (type > TILES) {
      return WarnOnce(fmt::format("cels of the type {} are not supported, and are left out", type));
    }
    if (type == LINKED) {
      const size_t frame = chunk.Word();
      if (frame >= mFile.frames.size() || !mFile.frames[frame].cels.contains(layer)) {
        FailAt(0, "a cel is linked to one in frame {}, which has none", frame + 1);
      }
      cel.picture = mFile.frames[frame].cels[layer].picture;
    } else {
      cel.picture = ReadPicture(chunk, type != RAW, type == TILES);
    }
    mFile.frames.back().cels[layer] = std::move(cel);
  }

  void ReadTags(AsepriteBytes& chunk) {
    std::vector<SpriteTag>& tags = mFile.notes.tags;
    const size_t first = tags.size();
    const size_t count = chunk.Word();
    chunk.Take(8);
    for (size_t i = 0; i < count; ++i) {
      mFiles.Spend(sizeof(SpriteTag), 0);
      SpriteTag& tag = tags.emplace_back();
      tag.from = chunk.Word();
      tag.to = chunk.Word();
      const uint8_t direction = chunk.Byte();
      tag.repeats = chunk.Word();
      chunk.Take(10);
      tag.name = chunk.Text();
      if (tag.from > tag.to) FailAt(0, R"(the tag "{}" ends before it starts)", Excerpt(tag.name));
      // Aseprite may keep a tag that reaches past the last frame.
      tag.to = std::max(tag.from, std::min(tag.to, static_cast<int>(mFrameCount) - 1));
      if (direction <= SpriteTag::PING_PONG_REVERSE) {
        tag.direction = static_cast<SpriteTag::Direction>(direction);
      } else {
        WarnOnce(fmt::format("the direction {} is not supported, so Forward is used", direction));
      }
    }
    for (size_t i = first; i < tags.size(); ++i) mUserDataOwners.push_back(&tags[i].userData);
  }

  void ReadSlice(AsepriteBytes& chunk) {
    enum : uint8_t { HAS_CENTER = 1, HAS_PIVOT = 2 };
    const uint32_t count = chunk.Dword();
    const uint32_t flags = chunk.Dword();
    chunk.Dword();
    SpriteSlice& slice = mFile.notes.slices.emplace_back();
    slice.name = chunk.Text();
    const auto readRect = [&](Vec2 origin) {
      const Vec2 corner = origin + chunk.LongPair();
      const Vec2 end = corner + chunk.LongPair();
      return Rect{corner.x, corner.y, end.x, end.y};
    };
    for (uint32_t i = 0; i < count; ++i) {
      const uint32_t frame = std::min<uint32_t>(chunk.Dword(), kMaxAtlasFrames);
      AtlasSliceKey key;
      key.bounds = readRect(Vec2(0));
      const Vec2 corner(key.bounds.xMin, key.bounds.yMin);
      if ((flags & HAS_CENTER) != 0) key.center = readRect(corner);
      if ((flags & HAS_PIVOT) != 0) key.pivot = corner + chunk.LongPair();
      slice.keys[frame] = key.bounds.Width() > 0 ? std::optional(key) : std::nullopt;
    }
    mUserDataOwners = {&slice.userData};
  }

  void ReadUserData(AsepriteBytes& chunk) {
    if (mUserDataOwners.empty()) return;
    if ((chunk.Dword() & 1U) != 0) *mUserDataOwners.front() = chunk.Text();
    mUserDataOwners.pop_front();
  }

  void ReadTileset(AsepriteBytes& chunk) {
    constexpr uint32_t kHasTiles = 2;
    AsepriteFile::Tileset tileset;
    const uint32_t id = chunk.Dword();
    const uint32_t flags = chunk.Dword();
    tileset.count = chunk.Dword();
    tileset.tileSize = chunk.WordPair();
    chunk.Take(16);
    const std::string name = chunk.Text();
    if ((flags & kHasTiles) == 0) {
      FailAt(0, R"(the tileset "{}" is in another file, which is not supported)", Excerpt(name));
    }
    if ((flags & 1U) != 0) chunk.Take(8);
    const uint64_t tileBytes =
        uint64_t{mFile.bytesPerPixel} * tileset.tileSize.x * tileset.tileSize.y;
    if (tileBytes == 0) FailAt(0, R"(the tiles of "{}" have no size)", Excerpt(name));
    mFiles.Spend(tileBytes, 0);  // The product below then fits.
    if (tileset.count > 0) {
      tileset.pixels = Decompress(chunk.Take(chunk.Dword()), tileBytes * tileset.count);
    }
    mFile.tilesets[id] = std::move(tileset);
  }

  ContentFiles& mFiles;
  AsepriteFile mFile;
  uint32_t mFlags = 0;
  uint16_t mDefaultMilliseconds = 0;
  size_t mFrameCount = 0;
  size_t mOffset = 0;  // Of the frame or the chunk that is being read.
  AsepriteFile::Palette mPalette{};
  std::shared_ptr<const AsepriteFile::Palette> mSharedPalette;  // Null after a change.
  bool mHasNewPalette = false;
  std::vector<size_t> mOpenGroups;
  std::deque<std::string*> mUserDataOwners;  // What the next chunks of user data belong to.
  std::set<std::string> mProblems;
};

}  // namespace

AsepriteFile AsepriteFile::Parse(std::string_view bytes, ContentFiles& files) {
  return AsepriteParser(files).Parse(bytes);
}

}  // namespace tuff
