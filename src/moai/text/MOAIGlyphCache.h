#pragma once

#include <memory>
#include <vector>

#include "moai/text/Glyph.h"
#include "uslua/uslua.h"

class MOAIImageTexture;
class MOAITextureBase;

// The textures that hold a font's glyphs. Several fonts may share one cache.
class MOAIGlyphCacheBase : public virtual USLuaObject {
 public:
  MOAIGlyphCacheBase() { RTTI_SINGLE(USLuaObject) }
  void RegisterLuaFuncs(USLuaState& state) override;

  // Returns null if there is no such page.
  virtual MOAITextureBase* GetPage(uint32_t page) const = 0;
  // Whether the page is known to hold pictures, and not only the shapes of its glyphs.
  virtual bool HasColors(uint32_t /*page*/) const { return false; }

  tuff::ColorFormat GetColorFormat() const { return mColorFormat; }
  // Sets the format of glyphs that are added from now on.
  void SetColorFormat(uint32_t format);

 private:
  tuff::ColorFormat mColorFormat = tuff::ColorFormat::A8;
};

// Packs glyphs in rows as they come. The last page doubles in height until it is square, and then
// another begins.
class MOAIGlyphCache : public MOAIGlyphCacheBase {
  DECL_LUA_FACTORY(MOAIGlyphCache)

 public:
  MOAIGlyphCache();
  ~MOAIGlyphCache() override;

  MOAITextureBase* GetPage(uint32_t page) const override;

  // Warns and gives no page if there is no room.
  tuff::GlyphPlace Place(const tuff::Bitmap& picture);
  // Returns whether the last allowed page is in use.
  bool IsNearlyFull() const;
  // Returns one picture with the pages one below the other, each but the last a square.
  tuff::Bitmap StackPages() const;

 private:
  struct Row {
    int top;
    int height;
    int filled;
  };

  Row* FindRow(int width, int height);
  bool AddPage();

  std::vector<std::unique_ptr<MOAIImageTexture>> mPages;
  std::vector<Row> mRows;  // The rows of the last page.
  size_t mReservedBytes = 0;
};

// Pages that were made beforehand.
class MOAIStaticGlyphCache : public MOAIGlyphCacheBase {
  DECL_LUA_FACTORY(MOAIStaticGlyphCache)

 public:
  MOAIStaticGlyphCache() { RTTI_SINGLE(MOAIGlyphCacheBase) }

  MOAITextureBase* GetPage(uint32_t page) const override {
    return page < mPages.size() ? mPages[page].texture.Get() : nullptr;
  }
  bool HasColors(uint32_t page) const override {
    return page < mPages.size() && mPages[page].hasColors;
  }
  void SetPage(uint32_t page, MOAITextureBase* texture);
  void LoadPage(uint32_t page, const std::string& path);
  // Splits a picture from MOAIGlyphCache::StackPages into pages. Refuses one of too many pages.
  void SetStackedPages(const tuff::Bitmap& picture);

 private:
  struct Page {
    USLuaMember<MOAITextureBase> texture;
    bool hasColors = false;
  };

  std::vector<Page> mPages;
};
