#pragma once

#include <memory>
#include <string>

#include "moai/text/Glyph.h"
#include "uslua/uslua.h"

// How a font gets its glyphs. Several fonts may share one reader.
class MOAIFontReader : public virtual USLuaObject {
 public:
  MOAIFontReader() { RTTI_SINGLE(USLuaObject) }

  // `path` is the font's file, and `face` names one in it; both may be empty. A failure warns and
  // gives null.
  virtual std::shared_ptr<tuff::GlyphSource> Open(const std::string& path,
                                                  const std::string& face) = 0;
};

class MOAIFreeTypeFontReader : public MOAIFontReader {
  DECL_LUA_FACTORY(MOAIFreeTypeFontReader)

 public:
  MOAIFreeTypeFontReader() { RTTI_SINGLE(MOAIFontReader) }

  std::shared_ptr<tuff::GlyphSource> Open(const std::string& path,
                                          const std::string& face) override;
};

// Takes glyphs from one sheet for each size; see tuff::GlyphSheet.
class MOAIBitmapFontReader : public MOAIFontReader {
  DECL_LUA_FACTORY(MOAIBitmapFontReader)

 public:
  MOAIBitmapFontReader();
  void RegisterLuaFuncs(USLuaState& state) override;

  std::shared_ptr<tuff::GlyphSource> Open(const std::string& path,
                                          const std::string& face) override;
  void LoadPage(const std::string& path, std::string_view characters, float points, float dpi);

 private:
  class Sheets;

  std::shared_ptr<Sheets> mSheets;
};
