#include "moai/text/BMFontPages.h"

#include <algorithm>
#include <optional>

#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"
#include "moai/gfx/MOAIImageTexture.h"
#include "moai/images/ImageFiles.h"
#include "moai/images/PixelFormats.h"

namespace tuff {
namespace {

using Channel = BMFontFile::Channel;

constexpr uint32_t kAlphaChannel = 3;

// The channels of a picture that hold a glyph and its outline. They may be the same one.
struct GlyphChannels {
  uint32_t glyph = kAlphaChannel;
  std::optional<uint32_t> outline;
};

bool IsConstant(Channel content) { return content >= Channel::Zero; }

// Returns the channels to read if the glyphs are not simply the picture's colour and alpha.
std::optional<GlyphChannels> ChooseChannels(const BMFontFile& font) {
  const auto find = [&](Channel content) -> std::optional<uint32_t> {
    const auto* found = std::find(font.channels.data(), &font.channels[kAlphaChannel], content);
    if (found == &font.channels[kAlphaChannel]) return std::nullopt;
    return static_cast<uint32_t>(found - font.channels.data());
  };
  const Channel alpha = font.channels[kAlphaChannel];
  if (alpha == Channel::GlyphAndOutline) return GlyphChannels{kAlphaChannel, kAlphaChannel};
  if (!IsConstant(alpha)) return std::nullopt;
  if (const auto both = find(Channel::GlyphAndOutline)) return GlyphChannels{*both, both};
  const auto outline = find(Channel::Outline);
  if (const auto glyph = find(Channel::Glyph)) return GlyphChannels{*glyph, outline};
  if (outline) return GlyphChannels{*outline, std::nullopt};
  return std::nullopt;
}

// Returns the channel of a packed character, or nothing for one that is a picture in all four.
std::optional<uint32_t> FindOwnChannel(const BMFontFile::Character& character) {
  constexpr std::array<uint32_t, 4> kBitsByChannel = {4, 2, 1, 8};
  for (uint32_t channel = 0; channel < kBitsByChannel.size(); ++channel) {
    if (character.channelBits == kBitsByChannel[channel]) return channel;
  }
  return std::nullopt;
}

// A grey picture has the same value in every channel.
uint32_t ReadChannel(const Bitmap& picture, int x, int y, uint32_t channel) {
  return ColorChannel(picture.GetColor(x, y), picture.IsGrey() ? kAlphaChannel : channel);
}

// False for a page that was given transparency in a paint program, whatever its font still says.
bool HasConstantAlpha(const Bitmap& picture) {
  bool isConstant = true;
  const auto alphaOf = [&](const uint8_t* pixel) {
    return ColorChannel(ReadPixel(picture.GetFormat(), pixel), kAlphaChannel);
  };
  if (picture.IsGrey() || picture.IsEmpty()) return true;
  const uint32_t first = alphaOf(picture.GetData());
  ForEachPixel(picture, [&](const uint8_t* pixel) { isConstant &= alphaOf(pixel) == first; });
  return isConstant;
}

// Returns white glyphs with black outlines, premultiplied, or only coverage if there is no outline.
Bitmap ExtractGlyphs(const Bitmap& picture, GlyphChannels from, bool isInverted) {
  Bitmap page(picture.GetWidth(), picture.GetHeight(),
              from.outline ? ColorFormat::RGBA8888 : ColorFormat::A8);
  const uint32_t flip = isInverted ? 255 : 0;
  for (int y = 0; y < page.GetHeight(); ++y) {
    for (int x = 0; x < page.GetWidth(); ++x) {
      uint32_t white = ReadChannel(picture, x, y, from.glyph) ^ flip;
      uint32_t alpha = white;
      if (from.outline == from.glyph) {
        // The lower half of the range is the outline's coverage, and the upper half the glyph's.
        alpha = white >= 127 ? 255 : 2 * white;
        white = white > 128 ? 2 * white - 255 : 0;
      } else if (from.outline) {
        alpha = std::max(white, ReadChannel(picture, x, y, *from.outline) ^ flip);
      }
      page.SetColor(x, y, ColorFromBytes(white, white, white, alpha));
    }
  }
  return page;
}

class BMFontPageLoader {
 public:
  BMFontPageLoader(BMFontFile& font, BMFontPages& pages)
      : mFont(font), mPages(pages), mNextFreePage(kMaxGlyphPages) {
    for (BMFontFile::Character& each : font.characters) mByPage[each.place.page].push_back(&each);
    if (!font.pageFiles.empty()) mNextFreePage = font.pageFiles.rbegin()->first + 1;
  }

  void Load(uint32_t page, const std::string& path) {
    const std::optional<GlyphChannels> channels = ChooseChannels(mFont);
    if (!mFont.isPacked && !channels) return LoadWhole(page, path);
    const Bitmap picture = LoadBitmap(path, Bitmap::kTrueColor);
    mPages.convertedFiles.push_back(FileSystem::Get().GetAbsoluteFilePath(path));
    if (picture.IsEmpty()) return;
    if (mFont.isPacked) return Unpack(page, picture, path);
    if (IsConstant(mFont.channels[kAlphaChannel]) && !HasConstantAlpha(picture))
      return LoadWhole(page, path);
    SetExtracted(page, picture, *channels, IsInverted(page, picture, channels->glyph));
  }

 private:
  void LoadWhole(uint32_t page, const std::string& path) {
    const bool isOutlined = mFont.hasOutline && mFont.channels[kAlphaChannel] == Channel::Outline;
    mPages.cache->LoadPage(page, path, isOutlined ? GlyphInk::Outlined : GlyphInk::Painted);
  }

  void SetExtracted(uint32_t page, const Bitmap& picture, GlyphChannels from, bool isInverted) {
    const USRef<MOAIImageTexture> texture = USNew<MOAIImageTexture>();
    texture->SetBitmap(ExtractGlyphs(picture, from, isInverted));
    mPages.cache->SetPage(page, texture.Get(), from.outline ? GlyphInk::Outlined : GlyphInk::Mask);
  }

  // The file does not record that BMFont drew black on white, but a corner with no glyph shows it.
  bool IsInverted(uint32_t page, const Bitmap& picture, uint32_t channel) {
    const int x = picture.GetWidth() - 1;
    const int y = picture.GetHeight() - 1;
    const auto coversCorner = [&](const BMFontFile::Character* each) {
      return each->place.x + each->metrics.width > static_cast<float>(x) &&
             each->place.y + each->metrics.height > static_cast<float>(y);
    };
    return ReadChannel(picture, x, y, channel) == 255 &&
           std::none_of(mByPage[page].begin(), mByPage[page].end(), coversCorner);
  }

  void Unpack(uint32_t page, const Bitmap& picture, const std::string& path) {
    const bool hasOutlines = mFont.channels[kAlphaChannel] == Channel::GlyphAndOutline;
    std::array<std::optional<uint32_t>, 4> pagesByChannel;
    for (BMFontFile::Character* character : mByPage[page]) {
      const std::optional<uint32_t> channel = FindOwnChannel(*character);
      if (!channel) {
        if (!mPages.cache->GetPage(page)) LoadWhole(page, path);
        continue;
      }
      std::optional<uint32_t>& own = pagesByChannel[*channel];
      if (!own) {
        own = mNextFreePage++;
        SetExtracted(*own, picture, {*channel, hasOutlines ? channel : std::nullopt}, false);
      }
      character->place.page = *own;
    }
  }

  BMFontFile& mFont;
  BMFontPages& mPages;
  std::map<uint32_t, std::vector<BMFontFile::Character*>> mByPage;
  uint32_t mNextFreePage;
};

}  // namespace

BMFontPages BMFontPages::Load(BMFontFile& font, const std::string& path,
                              std::span<MOAITextureBase* const> textures) {
  BMFontPages pages{USNew<MOAIStaticGlyphCache>(), {}};
  for (uint32_t page = 0; page < textures.size(); ++page)
    pages.cache->SetPage(page, textures[page]);
  if (!textures.empty() &&
      (font.isPacked || font.channels[kAlphaChannel] == Channel::GlyphAndOutline))
    font.remarks.emplace_back("has packed channels, which are read only if it loads its own pages");

  const std::string folder(FolderOf(FileSystem::Get().GetAbsoluteFilePath(path)));
  BMFontPageLoader loader(font, pages);
  for (const auto& [page, name] : font.pageFiles) {
    if (!pages.cache->GetPage(page)) loader.Load(page, JoinPath(folder, name));
  }
  return pages;
}

}  // namespace tuff
