#include "moai/text/FreeTypeFace.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_FONT_FORMATS_H
#include FT_MULTIPLE_MASTERS_H
#include FT_OUTLINE_H
#include FT_TRUETYPE_TABLES_H

#include <fmt/format.h>
#include <hb.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <map>

#include "moai/core/Notices.h"
#include "moai/files/FileSystem.h"
#include "moai/text/ColorGlyphs.h"
#include "moai/text/DefaultFont.h"
#include "moai/text/FontFaces.h"

namespace tuff {
namespace {

using LibraryPtr = std::shared_ptr<FT_LibraryRec_>;
using FontBytesPtr = std::shared_ptr<const std::string>;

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
  FreeTypeFace(LibraryPtr library, std::string path, FontBytesPtr bytes, uint32_t serial)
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

  // Returns what is wrong with the file, or null. The index is a FontFace's.
  const char* Open(long index) {
    if (mPath == kDefaultFontName) return OpenDefault();
    if (mBytes->empty()) return "the file is empty";
    const FT_Error error =
        FT_New_Memory_Face(mLibrary.get(), reinterpret_cast<const FT_Byte*>(mBytes->data()),
                           static_cast<FT_Long>(mBytes->size()), index, &mFace);
    if (error != 0 && mBytes->starts_with("wOF2"))
      return "it is a damaged WOFF2 file, or this build cannot read WOFF2; use a .ttf or .woff";
    // Type 42 wraps TrueType glyphs, where they cannot be checked.
    if (error != 0 || FT_Get_Font_Format(mFace) == std::string_view("Type 42"))
      return "it is not a TrueType or OpenType font, or it is damaged";
    if (!HasModestComposites(*mFace)) return "a glyph has over 1024 parts, or 64 levels of them";
    return FindColorGlyphs();
  }

  const FontBytesPtr& GetBytes() const { return mBytes; }

  std::vector<FontFace> ListFaces() const {
    if (mPath == kDefaultFontName) return {{mFace->family_name, mFace->style_name, 0}};
    return ListFontFaces(*mLibrary, *mBytes);
  }

  std::vector<std::string> ListFaceNames() const override {
    std::vector<std::string> names;
    for (const FontFace& face : ListFaces()) names.push_back(face.GetName());
    return names;
  }

  std::optional<LineMetrics> MeasureLine(float size) override {
    if (!FT_IS_SCALABLE(mFace)) {
      const LineMetrics em = MeasureEm();
      return LineMetrics{std::round(em.height * size), std::round(em.ascent * size)};
    }
    if (!SelectSize(size)) return std::nullopt;
    const FT_Size_Metrics& metrics = mFace->size->metrics;
    return LineMetrics{WholePixels(metrics.height), WholePixels(metrics.ascender)};
  }

  std::optional<RenderedGlyph> Render(float size, char32_t code) override {
    if (HasColorGlyphs()) {
      const FT_UInt number = FT_Get_Char_Index(mFace, code);
      if (std::optional<RenderedGlyph> glyph = RenderInColor(size, number)) {
        const auto advance = hb_font_get_glyph_h_advance(GetShapingFont(), number);
        glyph->metrics.advance = std::round(static_cast<float>(advance) * size / kUnitsPerEm);
        --glyph->metrics.bearingY;  // It stands on the same line as the outlines below.
        return glyph;
      }
    }
    if (!SelectSize(size)) return std::nullopt;
    if (FT_Load_Char(mFace, code, FT_LOAD_NO_BITMAP) != 0 ||
        mFace->glyph->format != FT_GLYPH_FORMAT_OUTLINE) {
      USWarn<"font.damagedGlyphs", R"(some glyphs of "{}" are damaged or have no outline)">(mPath);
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
      USWarn<"font.glyphsTooLarge",
             R"(at size {}, glyphs of "{}" exceed {} pixels and are not drawn; )"
             "use a smaller size with setGlyphScale">(size, mPath, kMaxGlyphSide);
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
  bool HasColorGlyphs() const override { return mHasStrikes || !mLayerTable.empty(); }
  // FreeType also opens formats that HarfBuzz cannot read, such as Type 1.
  ShapingFace* GetShapingFace() override { return FT_IS_SFNT(mFace) ? this : nullptr; }

  hb_font_t* GetShapingFont() override {
    if (mShapingFont) return mShapingFont;
    hb_face_t* face = hb_face_create_for_tables(CopyFontTable, mFace, nullptr);
    mShapingFont = hb_font_create(face);
    hb_font_set_scale(mShapingFont, kUnitsPerEm, kUnitsPerEm);
    hb_face_destroy(face);
    if (FT_IS_NAMED_INSTANCE(mFace)) ShapeAsInstance();
    return mShapingFont;
  }

  LineMetrics MeasureEm() const override {
    if (!FT_IS_SCALABLE(mFace)) return MeasureEmOfPictures();
    const auto em = static_cast<float>(std::max<int>(mFace->units_per_EM, 1));
    return {static_cast<float>(mFace->height) / em, static_cast<float>(mFace->ascender) / em};
  }

  char32_t GetCacheCode(uint32_t glyph) const override {
    return 0x80000000U | mSerial << 16U | (glyph & 0xffffU);
  }

  RenderedGlyph RenderGlyph(float size, uint32_t number) override {
    if (std::optional<RenderedGlyph> glyph = RenderInColor(size, number)) return std::move(*glyph);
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

  bool HasKerning() const override { return FT_HAS_KERNING(mFace) && FT_IS_SCALABLE(mFace); }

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

  // Returns why the font has nothing to draw, or null.
  const char* FindColorGlyphs() {
    mLayerTable = ReadFontTable(*mFace, FT_MAKE_TAG('C', 'O', 'L', 'R'));
    const bool hasStrikeTable = HasTable("CBDT") || HasTable("sbix");
    mHasStrikes = hasStrikeTable && HasStrikeGlyphs(*GetShapingFont());
    if (!FT_IS_SCALABLE(mFace) && !mHasStrikes) {
      return hasStrikeTable ? "its pictures are damaged, or are not PNG files, as they must be"
                            : "the font has no outlines or colour pictures";
    }
    // The font is still of use, so this is no error even in strict mode.
    if (!HasColorGlyphs() && (hasStrikeTable || HasTable("SVG "))) {
      Notices::Add<"font.unsupportedGlyphs",
                   R"("{}" has {}, which are not supported; its outlines are drawn)">(
          mPath, hasStrikeTable ? "pictures other than PNG" : "SVG glyphs");
    }
    return nullptr;
  }

  bool HasTable(const char* name) const {
    FT_ULong size = 0;
    const FT_ULong tag = FT_MAKE_TAG(name[0], name[1], name[2], name[3]);
    return FT_Load_Sfnt_Table(mFace, tag, 0, nullptr, &size) == 0;
  }

  // FreeType leaves the face's own measures at 0 where there are no outlines.
  LineMetrics MeasureEmOfPictures() const {
    const auto* head = static_cast<const TT_Header*>(FT_Get_Sfnt_Table(mFace, FT_SFNT_HEAD));
    const auto* line = static_cast<const TT_HoriHeader*>(FT_Get_Sfnt_Table(mFace, FT_SFNT_HHEA));
    if (!head || !line || head->Units_Per_EM == 0) return {1, 1};
    const auto em = static_cast<float>(head->Units_Per_EM);
    return {static_cast<float>(line->Ascender - line->Descender + line->Line_Gap) / em,
            static_cast<float>(line->Ascender) / em};
  }

  void ShapeAsInstance() {
    constexpr size_t kMaxAxes = 64;
    std::array<FT_Fixed, kMaxAxes> fixed{};
    if (FT_Get_Var_Blend_Coordinates(mFace, kMaxAxes, fixed.data()) != 0) return;
    std::array<int, kMaxAxes> coordinates{};  // HarfBuzz has 14 bits of fraction, not 16.
    std::transform(fixed.begin(), fixed.end(), coordinates.begin(),
                   [](FT_Fixed each) { return static_cast<int>((each + 2) >> 2); });
    hb_font_set_var_coords_normalized(mShapingFont, coordinates.data(), kMaxAxes);
  }

  // Nothing if the glyph's outline is to be drawn instead.
  std::optional<RenderedGlyph> RenderInColor(float size, uint32_t number) {
    if (!HasColorGlyphs()) return std::nullopt;
    ColorGlyph glyph = RenderLayeredGlyph(*mFace, mLayerTable, size, number);
    if (glyph && !*glyph && mHasStrikes) glyph = RenderStrikeGlyph(*GetShapingFont(), size, number);
    if (!glyph)
      USWarn<"font.colorGlyph", R"(glyph {} of "{}" is not drawn in colour: {})">(
          number, mPath, glyph.GetReason());
    return *glyph || FT_IS_SCALABLE(mFace) ? std::move(*glyph) : RenderedGlyph();
  }

  bool SelectSize(float size) {
    if (size == mSize) return true;
    const bool done = FT_Set_Char_Size(mFace, 0, static_cast<FT_F26Dot6>(size * 64), 72, 72) == 0;
    if (!done)
      USWarn<"font.fixedSize", R"(the font "{}" cannot be scaled to size {})">(mPath, size);
    mSize = done ? size : -1;
    return done;
  }

  Bitmap FillOutline(const GlyphMetrics& metrics) {
    Bitmap picture(static_cast<int>(metrics.width), static_cast<int>(metrics.height),
                   ColorFormat::A8);
    FillGlyphOutline(*mFace, static_cast<int>(metrics.bearingX),
                     static_cast<int>(metrics.bearingY + 1 - metrics.height), picture.GetWidth(),
                     {picture.GetData(), picture.GetByteCount()});
    return picture;
  }

  LibraryPtr mLibrary;
  std::string mPath;
  FontBytesPtr mBytes;     // FreeType reads them as long as the face is open.
  FT_StreamRec mStream{};  // The default font has this in their place.
  std::vector<uint8_t> mLayerTable;
  uint32_t mSerial;
  FT_Face mFace = nullptr;
  hb_font_t* mShapingFont = nullptr;
  mutable std::array<std::optional<bool>, 256> mHasLatin;
  float mSize = -1;
  bool mHasStrikes = false;
};

// FreeType's objects may be used on one thread at a time, so each context has its own.
class FreeTypeFaces : public Service<FreeTypeFaces> {
 public:
  FreeTypeFaces() {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) == 0) mLibrary.reset(library, FT_Done_FreeType);
  }

  std::shared_ptr<FreeTypeFace> Open(const std::string& path, const std::string& faceName) {
    std::shared_ptr<FreeTypeFace> first = OpenFirst(path);
    if (!first || faceName.empty()) return first;
    const std::vector<FontFace> faces = first->ListFaces();
    if (const FontFace* face = FindFontFace(faces, faceName))
      return OpenFace(path, first->GetBytes(), face->index);
    return Fail(path, fmt::format(R"(it has no face "{:.100}", only "{:.1000}")", faceName,
                                  fmt::to_string(fmt::join(first->ListFaceNames(), R"(", ")"))));
  }

 private:
  std::shared_ptr<FreeTypeFace> OpenFirst(const std::string& path) {
    Result<std::string> bytes =
        path == kDefaultFontName ? std::string() : FileSystem::Get().ReadFile(path);
    if (!bytes) return Fail(path, bytes.GetReason());
    std::erase_if(mOpen, [](const auto& entry) { return entry.second.expired(); });
    // The file may have been replaced, or another archive mounted, since it was last opened.
    for (auto each = mOpen.lower_bound({path, 0}); each != mOpen.end() && each->first.first == path;
         ++each) {
      const FontBytesPtr known = each->second.lock()->GetBytes();
      if (*known == *bytes) return OpenFace(path, known, 0);
    }
    USLuaRuntime::Get().AddMemoryPressure(bytes->size());
    return OpenFace(path, std::make_shared<const std::string>(std::move(*bytes)), 0);
  }

  std::shared_ptr<FreeTypeFace> OpenFace(const std::string& path, FontBytesPtr bytes, long index) {
    std::shared_ptr<FreeTypeFace> face = mOpen[{path, index}].lock();
    if (face && face->GetBytes() == bytes) return face;
    face = std::make_shared<FreeTypeFace>(mLibrary, path, std::move(bytes), ++mOpenedCount);
    if (const char* problem = face->Open(index)) return Fail(path, problem);
    mOpen[{path, index}] = face;
    return face;
  }

  static std::nullptr_t Fail(const std::string& path, std::string_view reason) {
    WarnUnreadable(path, reason);
    return nullptr;
  }

  LibraryPtr mLibrary;
  // By path and index.
  std::map<std::pair<std::string, long>, std::weak_ptr<FreeTypeFace>> mOpen;
  uint32_t mOpenedCount = 0;
};

}  // namespace

std::shared_ptr<GlyphSource> OpenFreeTypeFace(const std::string& path,
                                              const std::string& faceName) {
  return FreeTypeFaces::Get().Open(path, faceName);
}

void FillGlyphOutline(FT_FaceRec_& face, int left, int bottom, int width, std::span<uint8_t> rows) {
  FT_Bitmap target{};
  target.width = static_cast<unsigned>(width);
  target.rows = static_cast<unsigned>(rows.size() / target.width);
  target.pitch = width;
  target.buffer = rows.data();
  target.num_grays = 256;
  target.pixel_mode = FT_PIXEL_MODE_GRAY;
  FT_Outline* outline = &face.glyph->outline;
  FT_Outline_Translate(outline, FT_Pos{left} * -64, FT_Pos{bottom} * -64);
  FT_Outline_Get_Bitmap(face.glyph->library, outline, &target);
}

}  // namespace tuff
