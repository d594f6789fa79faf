#include "moai/text/MOAIFontReader.h"

#include "moai/images/ImageFiles.h"
#include "moai/text/FreeTypeFace.h"
#include "moai/text/GlyphSheet.h"

std::shared_ptr<tuff::GlyphSource> MOAIFreeTypeFontReader::Open(const std::string& path,
                                                                const std::string& face) {
  if (!path.empty()) return tuff::OpenFreeTypeFace(path, face);
  USWarn<"text.fontNotLoaded", "text is not drawn: its font has not loaded a file">();
  return nullptr;
}

class MOAIBitmapFontReader::Sheets final : public tuff::GlyphSource {
 public:
  void Set(float size, tuff::GlyphSheet sheet) { mBySize[size] = std::move(sheet); }

  float ChooseSize(float size) const override {
    return mBySize.empty() ? size : tuff::FindNearestEntry(mBySize, size)->first;
  }

  std::optional<tuff::LineMetrics> MeasureLine(float size) override {
    const auto sheet = mBySize.find(size);
    if (sheet != mBySize.end()) return sheet->second.line;
    USWarn<"text.noSheet", "text is not drawn: its MOAIBitmapFontReader has no sheet of size {}">(
        size);
    return std::nullopt;
  }

  std::optional<tuff::RenderedGlyph> Render(float size, char32_t code) override {
    const auto sheet = mBySize.find(size);
    if (sheet == mBySize.end()) return std::nullopt;
    const auto glyph = sheet->second.glyphs.find(code);
    return glyph == sheet->second.glyphs.end() ? std::nullopt : std::optional(glyph->second);
  }

 private:
  std::map<float, tuff::GlyphSheet> mBySize;
};

MOAIBitmapFontReader::MOAIBitmapFontReader() : mSheets(std::make_shared<Sheets>()) {
  RTTI_SINGLE(MOAIFontReader)
}

void MOAIBitmapFontReader::RegisterLuaFuncs(USLuaState& state) {
  state.Method<&MOAIBitmapFontReader::LoadPage>(
      "loadPage", "Cuts the glyphs of one size out of a picture with guide lines.", "filename",
      "charCodes", "points", Opt("dpi", 72));
}

std::shared_ptr<tuff::GlyphSource> MOAIBitmapFontReader::Open(const std::string& /*path*/,
                                                              const std::string& /*face*/) {
  return mSheets;
}

void MOAIBitmapFontReader::LoadPage(const std::string& path, std::string_view characters,
                                    float points, float dpi) {
  const float size = tuff::CheckTextSize(points, dpi);
  const tuff::Bitmap picture = tuff::LoadBitmap(path, 0);
  if (picture.IsEmpty()) return;
  tuff::GlyphSheet sheet = tuff::GlyphSheet::Cut(picture, characters);
  if (sheet.glyphs.empty()) {
    USWarn<"font.noGuides", R"(cannot read "{}": no characters were found between guide lines)">(
        path);
    return;
  }
  USLuaRuntime::Get().AddMemoryPressure(picture.GetByteCount());
  mSheets->Set(size, std::move(sheet));
}
