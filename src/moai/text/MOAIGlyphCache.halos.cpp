// The glyph caches' part in outlines and soft shadows.

#include "moai/text/MOAIGlyphCache.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "moai/gfx/MOAIImageTexture.h"
#include "moai/gfx/MOAITexture.h"
#include "moai/images/ImageFiles.h"

namespace {

bool ShowsItsPixels(const MOAITextureBase& page) {
  return (page.GetTraits().flags & tuff::TextureTraits::kNearestWhenEnlarged) != 0;
}

// The result is premultiplied.
tuff::Bitmap PaintMaskWhite(const tuff::Bitmap& mask) {
  tuff::Bitmap white(mask.GetWidth(), mask.GetHeight());
  for (size_t i = 0; i < white.GetByteCount(); ++i) white.GetData()[i] = mask.GetData()[i / 4];
  return white;
}

}  // namespace

tuff::GlyphPlace MOAIGlyphCacheBase::AffirmHalo(uint32_t page, const tuff::Rect& glyph,
                                                tuff::HaloShape shape) {
  const MOAITextureBase* texture = GetPage(page);
  if (!texture || !std::isfinite(glyph.Width() + glyph.Height())) return {};
  const auto [entry, isNew] =
      mHalos.try_emplace({glyph.xMin, glyph.yMin, static_cast<float>(page), glyph.Width(),
                          glyph.Height(), shape.spread, shape.blur});
  if (!isNew) return entry->second;

  const float side = std::max(glyph.Width(), glyph.Height());
  if (side > static_cast<float>(tuff::kMaxGlyphSide - 2 * shape.GetMargin())) {
    USWarn<"outline.tooLarge", "outlines and shadows that exceed {} pixels are not drawn">(
        tuff::kMaxGlyphSide);
  } else if (const tuff::Bitmap* pixels = ReadPage(page)) {
    const tuff::PixelRect size{0, 0, tuff::ToInt(glyph.Width()), tuff::ToInt(glyph.Height())};
    const tuff::PixelRect rect = size.Moved(tuff::ToInt(glyph.xMin), tuff::ToInt(glyph.yMin));
    entry->second = PlaceHalo(tuff::MakeHalo(*pixels, rect, shape, ShowsItsPixels(*texture)), page);
  } else {
    USWarn<"outline.textureKind",
           "for an outline or a soft shadow, a font's texture must come from a file or be a "
           "MOAIImageTexture">();
  }
  return entry->second;
}

const tuff::Bitmap* MOAIGlyphCache::ReadPage(uint32_t page) {
  return &mPages[page].texture->GetBitmap();
}

// The last page is left for the glyphs themselves.
tuff::GlyphPlace MOAIGlyphCache::PlaceHalo(tuff::Bitmap halo, uint32_t /*glyphPage*/) {
  if (!IsNearlyFull()) return Place({{}, std::move(halo)});
  USWarn<"outline.cacheFull",
         "new outlines and shadows are not drawn: the font's cache is nearly full">();
  return {};
}

const tuff::Bitmap* MOAIStaticGlyphCache::ReadPage(uint32_t page) {
  if (page >= mPages.size()) return nullptr;
  Page& own = mPages[page];
  if (const auto* image = USCast<MOAIImage>(own.texture.Get())) return &image->GetBitmap();
  const auto* texture = USCast<MOAITexture>(own.texture.Get());
  if (!texture || texture->GetPath().empty()) return nullptr;
  if (own.alphaPath != texture->GetPath()) {
    own.alphaPath = texture->GetPath();
    own.alpha = tuff::LoadBitmap(own.alphaPath, 0).Converted(tuff::ColorFormat::A8);
  }
  return &own.alpha;
}

// A halo has the ink and the filter of its glyph, so the two are drawn alike and in one call.
tuff::GlyphPlace MOAIStaticGlyphCache::PlaceHalo(tuff::Bitmap halo, uint32_t glyphPage) {
  using tuff::TextureFilter;
  const Page& own = mPages[glyphPage];
  if (own.ink != tuff::GlyphInk::Mask) halo = PaintMaskWhite(halo);
  if (!mHaloPages) mHaloPages = std::make_unique<MOAIGlyphCache>();
  tuff::GlyphPlace place = mHaloPages->Place({{}, std::move(halo), own.ink});
  MOAITextureBase* page = mHaloPages->GetPage(place.page);
  if (!page) return {};
  page->SetFilter(TextureFilter::Linear,
                  ShowsItsPixels(*own.texture) ? TextureFilter::Nearest : TextureFilter::Linear);
  place.page += kFirstHaloPage;
  return place;
}

bool MOAIStaticGlyphCache::DropHalosOf(const tuff::FileChange& change) {
  bool hadHalos = false;
  for (Page& page : mPages) {
    if (page.alphaPath.empty() || !IsChanged(change, page.alphaPath)) continue;
    page.alphaPath.clear();
    hadHalos = true;
  }
  if (hadHalos) ForgetHalos();
  return hadHalos;
}
