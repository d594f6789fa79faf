#include "moai/text/FreeTypeFace.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_FONT_FORMATS_H
#include FT_OUTLINE_H
#include FT_TRUETYPE_TABLES_H

#include <hb.h>

#include <algorithm>
#include <cstdlib>
#include <map>

#include "moai/files/FileSystem.h"
#include "moai/text/DefaultFont.h"

namespace tuff {
namespace {

using LibraryPtr = std::shared_ptr<FT_LibraryRec_>;

// Converts from FreeType's 26.6 fixed point, rounding down.
float WholePixels(FT_Pos length) { return static_cast<float>(length >> 6); }

// A count of 0 only seeks, for which 0 is success too.
unsigned long ReadDefaultFontStream(FT_Stream stream, unsigned long offset, unsigned char* buffer,
                                    unsigned long count) {
  if (count == 0 || offset >= stream->size) return 0;
  count = std::min(count, stream->size - offset);
  std::copy_n(ReadDefaultFont(offset, count), count, buffer);
  return count;
}

// HarfBuzz gets its tables from FreeType, which also unpacks WOFF and reads the default font.
hb_blob_t* CopyFontTable(hb_face_t* /*shapingFace*/, hb_tag_t tag, void* freeTypeFace) {
  auto* face = static_cast<FT_Face>(freeTypeFace);
  FT_ULong size = 0;
  if (FT_Load_Sfnt_Table(face, tag, 0, nullptr, &size) != 0) return nullptr;
  auto* bytes = static_cast<FT_Byte*>(std::malloc(size));
  if (!bytes || FT_Load_Sfnt_Table(face, tag, 0, bytes, &size) != 0) size = 0;
  return hb_blob_create(reinterpret_cast<char*>(bytes), static_cast<unsigned>(size),
                        HB_MEMORY_MODE_WRITABLE, bytes, std::free);
}

class FreeTypeFace final : public GlyphSource, public ShapingFace {
 public:
  FreeTypeFace(LibraryPtr library, std::string path, std::string bytes, uint32_t serial)
      : mLibrary(std::move(library)),
        mPath(std::move(path)),
        mBytes(std::move(bytes)),
        mSerial(serial) {}
  FreeTypeFace(const FreeTypeFace&) = delete;
  FreeTypeFace& operator=(const FreeTypeFace&) = delete;
  ~FreeTypeFace() override {
    hb_font_destroy(mShapingFont);
    FT_Done_Face(mFace);
  }

  // Returns what is wrong with the file, or null.
  const char* Open() {
    if (mPath == kDefaultFontName) return OpenDefault();
    if (mBytes.empty()) return "the file is empty";
    const FT_Error error =
        FT_New_Memory_Face(mLibrary.get(), reinterpret_cast<const FT_Byte*>(mBytes.data()),
                           static_cast<FT_Long>(mBytes.size()), 0, &mFace);
    // Type 42 wraps TrueType glyphs, where they cannot be checked.
    if (error != 0 || FT_Get_Font_Format(mFace) == std::string_view("Type 42"))
      return "it is not a TrueType or OpenType font, or it is damaged";
    if (!HasModestComposites(*mFace)) return "a glyph has over 1024 parts, or 64 levels of them";
    return FT_IS_SCALABLE(mFace) ? nullptr : "the font has no outlines";
  }

  bool HasBytes(std::string_view bytes) const { return mBytes == bytes; }

  std::optional<LineMetrics> MeasureLine(float size) override {
    if (!SelectSize(size)) return std::nullopt;
    const FT_Size_Metrics& metrics = mFace->size->metrics;
    return LineMetrics{WholePixels(metrics.height), WholePixels(metrics.ascender)};
  }

  std::optional<RenderedGlyph> Render(float size, char32_t code) override {
    if (!SelectSize(size)) return std::nullopt;
    if (FT_Load_Char(mFace, code, FT_LOAD_NO_BITMAP) != 0 ||
        mFace->glyph->format != FT_GLYPH_FORMAT_OUTLINE) {
      USWarn(R"(some glyphs of "{}" are damaged or have no outline)", mPath);
      return RenderedGlyph();
    }
    const FT_Glyph_Metrics& metrics = mFace->glyph->metrics;
    RenderedGlyph glyph;
    glyph.metrics = {WholePixels(metrics.horiAdvance), WholePixels(metrics.horiBearingX),
                     WholePixels(metrics.horiBearingY), WholePixels(metrics.width),
                     WholePixels(metrics.height)};
    // Moai draws an outline one pixel below the baseline, with clear rows above and below it that
    // keep its edges soft when it lies between pixels.
    const bool hasInk = glyph.metrics.width > 0 && glyph.metrics.height > 0;
    if (hasInk) glyph.metrics.height += 2;
    if (std::max(glyph.metrics.width, glyph.metrics.height) > kMaxGlyphSide) {
      USWarn(R"(at size {}, glyphs of "{}" exceed {} pixels and are not drawn; )"
             "use a smaller size with setGlyphScale",
             size, mPath, kMaxGlyphSide);
    } else if (hasInk) {
      glyph.picture = FillOutline(glyph.metrics);
    }
    return glyph;
  }

  bool HasCharacter(char32_t code) const override {
    const auto lookUp = [&] { return FT_Get_Char_Index(mFace, code) != 0; };
    if (code >= mHasLatin.size()) return lookUp();
    std::optional<bool>& known = mHasLatin[code];
    if (!known) known = lookUp();
    return *known;
  }
  // FreeType also opens formats that HarfBuzz cannot read, such as Type 1.
  ShapingFace* GetShapingFace() override { return FT_IS_SFNT(mFace) ? this : nullptr; }

  hb_font_t* GetShapingFont() override {
    if (mShapingFont) return mShapingFont;
    hb_face_t* face = hb_face_create_for_tables(CopyFontTable, mFace, nullptr);
    mShapingFont = hb_font_create(face);
    hb_font_set_scale(mShapingFont, kUnitsPerEm, kUnitsPerEm);
    hb_face_destroy(face);
    return mShapingFont;
  }

  LineMetrics MeasureEm() const override {
    const auto em = static_cast<float>(std::max<int>(mFace->units_per_EM, 1));
    return {static_cast<float>(mFace->height) / em, static_cast<float>(mFace->ascender) / em};
  }

  char32_t GetCacheCode(uint32_t glyph) const override {
    return 0x80000000U | mSerial << 16U | (glyph & 0xffffU);
  }

  RenderedGlyph RenderGlyph(float size, uint32_t number) override {
    // Light hinting sharpens the tops and bottoms of letters, and leaves their widths alone.
    if (!SelectSize(size) ||
        FT_Load_Glyph(mFace, number, FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) != 0 ||
        mFace->glyph->format != FT_GLYPH_FORMAT_OUTLINE || mFace->glyph->outline.n_points == 0) {
      return {};
    }
    FT_BBox box;
    FT_Outline_Get_CBox(&mFace->glyph->outline, &box);
    // Leaves a clear pixel all round, for soft edges. FillOutline adds the one above.
    const float left = WholePixels(box.xMin) - 1;
    const float top = WholePixels(box.yMax + 63);
    RenderedGlyph glyph;
    glyph.metrics = {0, left, top, WholePixels(box.xMax + 63) + 1 - left,
                     top - WholePixels(box.yMin) + 2};
    if (std::max(glyph.metrics.width, glyph.metrics.height) > kMaxGlyphSide) return {};
    glyph.picture = FillOutline(glyph.metrics);
    ++glyph.metrics.bearingY;
    return glyph;
  }

  bool HasKerning() const override { return FT_HAS_KERNING(mFace); }

  // Moai passes character codes where FreeType expects glyph indices. Real kerning would wrap the
  // text of existing games differently.
  float GetKerning(float size, char32_t left, char32_t right) override {
    FT_Vector amount{};
    if (SelectSize(size)) FT_Get_Kerning(mFace, left, right, FT_KERNING_DEFAULT, &amount);
    return WholePixels(amount.x);
  }

 private:
  // As a stream, so that only the bytes that a text needs are read.
  const char* OpenDefault() {
    mStream.size = GetDefaultFontSize();
    mStream.read = ReadDefaultFontStream;
    FT_Open_Args source{};
    source.flags = FT_OPEN_STREAM;
    source.stream = &mStream;
    return FT_Open_Face(mLibrary.get(), &source, 0, &mFace) == 0 ? nullptr : "it is damaged";
  }

  bool SelectSize(float size) {
    if (size == mSize) return true;
    const bool done = FT_Set_Char_Size(mFace, 0, static_cast<FT_F26Dot6>(size * 64), 72, 72) == 0;
    if (!done) USWarn(R"(the font "{}" cannot be scaled to size {})", mPath, size);
    mSize = done ? size : -1;
    return done;
  }

  Bitmap FillOutline(const GlyphMetrics& metrics) {
    Bitmap picture(static_cast<int>(metrics.width), static_cast<int>(metrics.height),
                   ColorFormat::A8);
    FT_Bitmap target{};
    target.rows = static_cast<unsigned>(picture.GetHeight());
    target.width = static_cast<unsigned>(picture.GetWidth());
    target.pitch = picture.GetWidth();
    target.buffer = picture.GetData();
    target.num_grays = 256;
    target.pixel_mode = FT_PIXEL_MODE_GRAY;
    FT_Outline* outline = &mFace->glyph->outline;
    FT_Outline_Translate(outline, static_cast<FT_Pos>(-metrics.bearingX) * 64,
                         static_cast<FT_Pos>(metrics.height - 1 - metrics.bearingY) * 64);
    FT_Outline_Get_Bitmap(mLibrary.get(), outline, &target);
    return picture;
  }

  LibraryPtr mLibrary;
  std::string mPath;
  std::string mBytes;      // FreeType reads them as long as the face is open.
  FT_StreamRec mStream{};  // The default font has this in their place.
  uint32_t mSerial;
  FT_Face mFace = nullptr;
  hb_font_t* mShapingFont = nullptr;
  mutable std::array<std::optional<bool>, 256> mHasLatin;
  float mSize = -1;
};

// FreeType's objects may be used on one thread at a time, so each context has its own.
class FreeTypeFaces : public Service<FreeTypeFaces> {
 public:
  FreeTypeFaces() {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) == 0) mLibrary.reset(library, FT_Done_FreeType);
  }

  std::shared_ptr<FreeTypeFace> Open(const std::string& path) {
    Result<std::string> bytes =
        path == kDefaultFontName ? std::string() : FileSystem::Get().ReadFile(path);
    if (!bytes) return Fail(path, bytes.GetReason());
    std::erase_if(mByPath, [](const auto& entry) { return entry.second.expired(); });
    // The file may have been replaced, or another archive mounted, since it was last opened.
    std::shared_ptr<FreeTypeFace> face = mByPath[path].lock();
    if (face && face->HasBytes(*bytes)) return face;

    USLuaRuntime::Get().AddMemoryPressure(bytes->size());
    face = std::make_shared<FreeTypeFace>(mLibrary, path, std::move(*bytes), ++mOpenedCount);
    if (const char* problem = face->Open()) return Fail(path, problem);
    mByPath[path] = face;
    return face;
  }

 private:
  static std::nullptr_t Fail(const std::string& path, std::string_view reason) {
    WarnUnreadable(path, reason);
    return nullptr;
  }

  LibraryPtr mLibrary;
  std::map<std::string, std::weak_ptr<FreeTypeFace>> mByPath;
  uint32_t mOpenedCount = 0;
};

}  // namespace

std::shared_ptr<GlyphSource> OpenFreeTypeFace(const std::string& path) {
  return FreeTypeFaces::Get().Open(path);
}

}  // namespace tuff
