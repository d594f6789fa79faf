#include "moai/text/MOAIGlyphCache.h"

#include <bit>
#include <cstdlib>

#include "moai/gfx/MOAIImageTexture.h"
#include "moai/gfx/MOAITexture.h"
#include "moai/images/BitmapOps.h"
#include "moai/images/ImageFiles.h"
#include "moai/images/PixelFormats.h"

using tuff::Bitmap;
using tuff::GlyphInk;
using tuff::kGlyphPageSize;
using tuff::PixelRect;
using tuff::TextureFilter;

namespace {

constexpr size_t kMaxCacheMebibytes = 128;
constexpr int kGlyphGap = 1;

size_t BytesPerPage(tuff::ColorFormat format) {
  return tuff::BytesPerPixel(format) * kGlyphPageSize * kGlyphPageSize;
}

void CopyConverted(Bitmap& target, const Bitmap& source, int64_t x, int64_t y) {
  if (source.GetFormat() == target.GetFormat()) {
    tuff::CopyBits(target, source, PixelRect::Of(source), x, y);
  } else {
    tuff::CopyBits(target, source.Converted(target.GetFormat()), PixelRect::Of(source), x, y);
  }
}

// Whether a premultiplied picture is all white or all black, as fonts are that are made for
// tinting. BMFont's own white has the glyph in all four channels, and so is premultiplied twice.
bool IsMask(const Bitmap& picture) {
  if (picture.GetFormat() == tuff::ColorFormat::A8) return true;
  bool isWhite = true;
  bool isBlack = true;
  for (int y = 0; y < picture.GetHeight() && (isWhite || isBlack); ++y) {
    for (int x = 0; x < picture.GetWidth(); ++x) {
      const uint32_t color = picture.GetColor(x, y);
      const uint32_t alpha = tuff::ColorChannel(color, 3);
      const uint32_t red = tuff::ColorChannel(color, 0);
      const bool isTwice =
          std::abs(static_cast<int>(red) - static_cast<int>(alpha * alpha / 255)) <= 1;
      isWhite = isWhite && (red == alpha || isTwice) &&
                color == tuff::ColorFromBytes(red, red, red, alpha);
      isBlack = isBlack && color == tuff::ColorFromBytes(0, 0, 0, alpha);
    }
  }
  return isWhite || isBlack;
}

}  // namespace

void MOAIGlyphCacheBase::RegisterLuaFuncs(USLuaState& state) {
  state.Method<&MOAIGlyphCacheBase::SetColorFormat>(
      "setColorFormat", "Sets the MOAIImage.COLOR_FMT_ of new pages; at first A_8.", "colorFmt",
      kUSLuaLeaf);
}

void MOAIGlyphCacheBase::SetColorFormat(uint32_t format) {
  if (format > static_cast<uint32_t>(tuff::ColorFormat::RGBA8888)) {
    USRefuse<"glyphs.format", "{} is not a colour format, such as MOAIImage.COLOR_FMT_RGBA_8888">(
        format);
  }
  mColorFormat = static_cast<tuff::ColorFormat>(format);
}

MOAIGlyphCache::MOAIGlyphCache() { RTTI_SINGLE(MOAIGlyphCacheBase) }

MOAIGlyphCache::~MOAIGlyphCache() = default;

MOAITextureBase* MOAIGlyphCache::GetPage(uint32_t page) const {
  return page < mPages.size() ? mPages[page].texture.get() : nullptr;
}

tuff::GlyphPlace MOAIGlyphCache::Place(const tuff::RenderedGlyph& glyph) {
  const Bitmap& picture = glyph.picture;
  if (picture.IsEmpty()) return {};
  if (std::max(picture.GetWidth(), picture.GetHeight()) > tuff::kMaxGlyphSide) {
    USWarn<"glyphs.tooLarge", "glyphs that exceed {} pixels are not drawn">(tuff::kMaxGlyphSide);
    return {};
  }
  const int width = picture.GetWidth() + kGlyphGap;
  const int height = picture.GetHeight() + kGlyphGap;
  const bool isMask = glyph.ink == GlyphInk::Mask;
  const tuff::ColorFormat format = isMask ? GetColorFormat() : picture.GetFormat();
  OpenPage& open = isMask ? mMasks : mPictures;
  const bool isOpen = open.number != tuff::kNoGlyphPage && open.format == format;
  Row* row = isOpen ? FindRow(open, width, height) : nullptr;
  if (!row && AddPage(open, format, glyph.ink)) row = FindRow(open, width, height);
  if (!row) {
    USWarn<"glyphs.cacheFull", "new glyphs are not drawn: the font's cache has reached {} MiB">(
        kMaxCacheMebibytes);
    return {};
  }

  MOAIImageTexture& page = *mPages[open.number].texture;
  // This comes first, because it flushes the quads that were batched for the page's present size.
  page.Invalidate();
  const auto bottom = static_cast<unsigned>(row->top + row->height);
  if (static_cast<int>(bottom) > page.GetBitmap().GetHeight()) {
    page.SetBitmap(tuff::Cropped(page.GetBitmap(), {0, 0, kGlyphPageSize, std::bit_ceil(bottom)}));
  }
  const int left = std::exchange(row->filled, row->filled + width);
  CopyConverted(page.GetBitmap(), picture, left, row->top);
  return {open.number, static_cast<float>(left), static_cast<float>(row->top)};
}

// The lowest row with room, or a new one if that would waste much of its height.
MOAIGlyphCache::Row* MOAIGlyphCache::FindRow(OpenPage& page, int width, int height) {
  std::vector<Row>& rows = page.rows;
  Row* best = nullptr;
  for (Row& row : rows) {
    const bool fits = row.height >= height && row.filled + width <= kGlyphPageSize;
    if (fits && (!best || row.height < best->height)) best = &row;
  }
  if (best && best->height <= std::max(2 * height, 32)) return best;

  const int top = rows.empty() ? kGlyphGap : rows.back().top + rows.back().height;
  if (top + height > kGlyphPageSize) return best;
  // A new row has spare height, for the taller glyphs of the same size.
  const int rowHeight = std::min(height + height / 4, kGlyphPageSize - top);
  return &rows.emplace_back(Row{top, rowHeight, kGlyphGap});
}

bool MOAIGlyphCache::IsNearlyFull() const {
  const bool hasPictures = mPictures.number != tuff::kNoGlyphPage;
  return mReservedBytes + BytesPerPage(hasPictures ? mPictures.format : GetColorFormat()) >
         kMaxCacheMebibytes << 20U;
}

bool MOAIGlyphCache::AddPage(OpenPage& page, tuff::ColorFormat format, GlyphInk ink) {
  if (mReservedBytes + BytesPerPage(format) > kMaxCacheMebibytes << 20U) return false;
  auto texture = std::make_unique<MOAIImageTexture>();
  texture->SetBitmap(Bitmap(kGlyphPageSize, 1, format));
  texture->SetFilter(TextureFilter::Linear, TextureFilter::Linear);
  page = {static_cast<uint32_t>(mPages.size()), format, {}};
  mPages.push_back({std::move(texture), ink});
  mReservedBytes += BytesPerPage(format);
  return true;
}

Bitmap MOAIGlyphCache::StackPages() const {
  if (mPages.empty()) return {};
  const Bitmap& last = mPages.back().texture->GetBitmap();
  const auto above = static_cast<int64_t>(mPages.size() - 1) * kGlyphPageSize;
  Bitmap stack(kGlyphPageSize, above + last.GetHeight(), last.GetFormat());
  int64_t top = 0;
  for (const auto& page : mPages) {
    CopyConverted(stack, page.texture->GetBitmap(), 0, top);
    top += kGlyphPageSize;
  }
  return stack;
}

void MOAIStaticGlyphCache::SetPage(uint32_t page, MOAITextureBase* texture, GlyphInk ink) {
  if (page >= mPages.size()) mPages.resize(size_t{page} + 1);
  mPages[page].texture.Set(*this, texture);
  mPages[page].ink = ink;
  ForgetHalos();
}

void MOAIStaticGlyphCache::LoadPage(uint32_t page, const std::string& path, GlyphInk ink) {
  Bitmap picture = tuff::LoadBitmap(path, MOAITexture::kDefaultTransform);
  const USRef<MOAITexture> texture = USNew<MOAITexture>();
  SetPage(page, texture.Get(), IsMask(picture) ? GlyphInk::Mask : ink);
  texture->SetDecodedFile(std::move(picture), path);
}

void MOAIStaticGlyphCache::SetStackedPages(const Bitmap& picture) {
  const int64_t side = picture.GetWidth();
  const int64_t height = picture.IsEmpty() ? 0 : picture.GetHeight();
  if (height > side * tuff::kMaxGlyphPages) {
    USRefuse<"glyphs.pageCount", "an image of {} x {} makes more than {} square pages">(
        side, height, tuff::kMaxGlyphPages);
  }
  mPages.clear();
  ForgetHalos();
  for (int64_t top = 0; top < height; top += side) {
    const USRef<MOAIImageTexture> page = USNew<MOAIImageTexture>();
    page->SetBitmap(tuff::Cropped(picture, {0, top, side, std::min(top + side, height)}));
    page->SetFilter(TextureFilter::Linear, TextureFilter::Linear);
    mPages.emplace_back().texture.Set(*this, page.Get());
  }
}
