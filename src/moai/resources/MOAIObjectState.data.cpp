#include "moai/resources/MOAIObjectState.h"

#include "moai/core/Notices.h"
#include "moai/data/MOAIMemStream.h"
#include "moai/gfx/MOAIImageTexture.h"
#include "moai/gfx/MOAITexture.h"
#include "moai/grids/MOAIGridFancy.h"
#include "moai/text/MOAIFont.h"

using tuff::Bitmap;
using tuff::NumberText;
using tuff::StateArchive;

namespace {

// Gives the loaded bitmap.
std::optional<Bitmap> ExchangeBitmap(StateArchive& archive, const Bitmap& bitmap) {
  int width = bitmap.GetWidth();
  int height = bitmap.GetHeight();
  tuff::ColorFormat format = bitmap.GetFormat();
  bool isGrey = bitmap.IsGrey();
  archive.Numbers("size", width, height, format);
  archive.Numbers("grey", isGrey);
  const std::optional<std::string> pixels = archive.Bytes(
      "pixels", {reinterpret_cast<const char*>(bitmap.GetData()), bitmap.GetByteCount()});
  if (!pixels) return std::nullopt;
  if (format > tuff::ColorFormat::RGBA8888)
    USRefuse<"serializer.imageFormat", "the saved image has an unknown format">();
  Bitmap loaded(width, height, format);
  if (pixels->size() != loaded.GetByteCount())
    USRefuse<"serializer.imagePixels", "the saved image lacks pixels">();
  std::copy(pixels->begin(), pixels->end(), loaded.GetData());
  loaded.SetGrey(isGrey);
  return loaded;
}

void ExchangeBuffer(StateArchive& archive, MOAIDataBuffer& buffer) {
  if (auto bytes = archive.Bytes("bytes", buffer.GetBytes())) buffer.SetBytes(std::move(*bytes));
}

void ExchangeMemStream(StateArchive& archive, MOAIMemStream& stream) {
  if (!archive.IsLoading() && !stream.IsOpen()) return;
  if (const auto bytes = archive.Bytes("bytes", stream.GetBytes())) {
    stream.Open();
    stream.Write(*bytes);
  }
  if (uint64_t cursor = stream.GetCursor(); archive.Numbers("cursor", cursor))
    stream.SetCursor(cursor);
}

void ExchangeImage(StateArchive& archive, MOAIImage& image) {
  if (auto bitmap = ExchangeBitmap(archive, image.GetBitmap())) image.SetBitmap(std::move(*bitmap));
}

void ExchangeGlyphPages(StateArchive& archive, MOAIStaticGlyphCache& cache) {
  for (uint32_t page = 0; page < tuff::kMaxGlyphPages; ++page) {
    const std::string key = fmt::format("page{}", page);
    if (auto* texture = archive.Member(key.c_str(), cache.GetPage(page)))
      cache.SetPage(page, texture);
  }
}

}  // namespace

void MOAIObjectState::AddData(tuff::SavedClasses& classes) {
  classes.AddPart(ExchangeBuffer);
  classes.AddPart(ExchangeMemStream);
  classes.AddPart(ExchangeImage);
  classes.AddPart(ExchangeGlyphPages);

  classes.AddPart<MOAITextureBase>([](StateArchive& archive, MOAITextureBase& texture) {
    using Filter = tuff::TextureFilter;
    Filter minify = texture.mMinify;
    Filter magnify = texture.mMagnify;
    bool wraps = texture.mWraps;
    if (!archive.Numbers("sampling", minify, magnify, wraps)) return;
    texture.SetFilter(std::clamp(minify, Filter::Linear, Filter::NearestMipmapNearest),
                      std::clamp(magnify, Filter::Linear, Filter::NearestMipmapNearest));
    texture.SetWrap(wraps);
  });

  classes.AddPart<MOAITexture>([](StateArchive& archive, MOAITexture& texture) {
    if (texture.mPath.empty()) {
      if (auto bitmap = ExchangeBitmap(archive, texture.mBitmap))
        texture.SetBitmap(std::move(*bitmap));
      return;
    }
    uint32_t transform = texture.mTransform;
    if (archive.Numbers("imageTransform", transform) && transform != texture.mTransform)
      texture.LoadFile(std::string(texture.mPath), transform);
  });

  classes.AddPart<MOAIGridFancy>([](StateArchive& archive, MOAIGridFancy& grid) {
    const auto exchangeCells = [&](const char* key, auto& values) {
      if (archive.List(key, values)) values.resize(grid.GetTiles().size());
    };
    exchangeCells("paletteNumbers", grid.mPaletteNumbers);
    exchangeCells("alphas", grid.mAlphas);
    exchangeCells("scales", grid.mScales);
    std::vector<std::pair<uint32_t, tuff::Color>> palette(grid.mPalette.begin(),
                                                          grid.mPalette.end());
    archive.List("palette", palette,
                 [](NumberText& numbers, auto& entry) { numbers(entry.first, entry.second); });
    if (!archive.IsLoading()) return;
    grid.mPalette = {palette.begin(), palette.end()};
    for (const float scale : grid.mScales) grid.NoteScale(scale);
  });

  classes.AddPart<MOAIFont>([](StateArchive& archive, MOAIFont& font) {
    if (auto* fallback = archive.Member("fallback", font.mFallback.Get()))
      font.SetFallback(fallback);
    auto* pages = USCast<MOAIStaticGlyphCache>(font.mCache.Get());
    if (auto* loaded = archive.Member("pages", pages)) {
      font.SetCache(loaded);
      font.SetReader(nullptr);
    }
    // Only FreeType can make the glyphs again, so any other font is saved baked.
    const bool remakesGlyphs =
        !font.mHasHadDefaultParts || USCast<MOAIFreeTypeFontReader>(font.mReader.Get());
    if (!archive.IsLoading() && (pages || remakesGlyphs)) return;
    if (!archive.IsLoading() && font.mReader)
      tuff::Notices::Add<
          "serializer.bitmapFont",
          "a MOAIFont with a bitmap reader is saved with only its preloaded glyphs">();
    if (const auto stacked = ExchangeBitmap(archive, font.GetStackedPages())) {
      font.SetCache(nullptr);
      font.SetReader(nullptr);
      font.SetStackedPages(*stacked);
    }
  });

  classes.Allow<MOAIDataBuffer, MOAIMemStream, MOAIImage, MOAIImageTexture, MOAITexture,
                MOAIGridSpace, MOAIGrid, MOAIGridFancy, MOAIFont, MOAIStaticGlyphCache>();
}
