#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "moai/core/Bounds.h"
#include "moai/files/Reloadable.h"
#include "moai/text/Glyph.h"
#include "moai/text/Halo.h"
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
  virtual tuff::GlyphInk GetInk(uint32_t page) const = 0;

  tuff::ColorFormat GetColorFormat() const { return mColorFormat; }
  // Sets the format of glyphs that are added from now on.
  void SetColorFormat(uint32_t format);

  // Returns where the halo of the glyph in a rectangle of a page lies, making it if need be. If it
  // cannot be made, that warns and gives no page.
  tuff::GlyphPlace AffirmHalo(uint32_t page, const tuff::Rect& glyph, tuff::HaloShape shape);
  // Returns whether it had halos that were made from the file, and has dropped them.
  virtual bool DropHalosOf(const tuff::FileChange& /*change*/) { return false; }

 protected:
  // Returns null if only the GPU has the pixels. The page must exist.
  virtual const tuff::Bitmap* ReadPage(uint32_t page) = 0;
  virtual tuff::GlyphPlace PlaceHalo(tuff::Bitmap halo, uint32_t glyphPage) = 0;
  void ForgetHalos() { mHalos.clear(); }

 private:
  // The keys are a glyph's corner, page and size, and the halo's shape.
  std::map<std::array<float, 7>, tuff::GlyphPlace> mHalos;
  tuff::ColorFormat mColorFormat = tuff::ColorFormat::A8;
};

// Packs glyphs in rows as they come. The last page doubles in height until it is square, and then
// another begins. Colour glyphs have pages of their own.
class MOAIGlyphCache : public MOAIGlyphCacheBase {
  DECL_LUA_FACTORY(MOAIGlyphCache)

 public:
  MOAIGlyphCache();
  ~MOAIGlyphCache() override;

  MOAITextureBase* GetPage(uint32_t page) const override;
  tuff::GlyphInk GetInk(uint32_t page) const override {
    return page < mPages.size() ? mPages[page].ink : tuff::GlyphInk::Mask;
  }

  // Warns and gives no page if there is no room.
  tuff::GlyphPlace Place(const tuff::RenderedGlyph& glyph);
  // Returns whether the last allowed page is in use.
  bool IsNearlyFull() const;
  // Returns one picture with the pages one below the other, each but the last a square.
  tuff::Bitmap StackPages() const;

 protected:
  const tuff::Bitmap* ReadPage(uint32_t page) override;
  // Halos share the pages of the glyphs, and so their draw calls.
  tuff::GlyphPlace PlaceHalo(tuff::Bitmap halo, uint32_t glyphPage) override;

 private:
  struct Row {
    int top;
    int height;
    int filled;
  };

  struct Page {
    std::unique_ptr<MOAIImageTexture> texture;
    tuff::GlyphInk ink;
  };

  // A page that is being filled.
  struct OpenPage {
    uint32_t number = tuff::kNoGlyphPage;
    tuff::ColorFormat format = tuff::ColorFormat::A8;
    std::vector<Row> rows;
  };

  static Row* FindRow(OpenPage& page, int width, int height);
  bool AddPage(OpenPage& page, tuff::ColorFormat format, tuff::GlyphInk ink);

  std::vector<Page> mPages;
  OpenPage mMasks;
  OpenPage mPictures;
  size_t mReservedBytes = 0;
};

// Pages that were made beforehand.
class MOAIStaticGlyphCache : public MOAIGlyphCacheBase {
  DECL_LUA_FACTORY(MOAIStaticGlyphCache)

 public:
  MOAIStaticGlyphCache() { RTTI_SINGLE(MOAIGlyphCacheBase) }

  MOAITextureBase* GetPage(uint32_t page) const override {
    if (page < mPages.size()) return mPages[page].texture.Get();
    return mHaloPages ? mHaloPages->GetPage(page - kFirstHaloPage) : nullptr;
  }
  tuff::GlyphInk GetInk(uint32_t page) const override {
    if (page < mPages.size()) return mPages[page].ink;
    return mHaloPages ? mHaloPages->GetInk(page - kFirstHaloPage) : tuff::GlyphInk::Mask;
  }
  void SetPage(uint32_t page, MOAITextureBase* texture, tuff::GlyphInk ink = tuff::GlyphInk::Mask);
  // A picture that is all white or all black is a mask, whatever `ink` is.
  void LoadPage(uint32_t page, const std::string& path, tuff::GlyphInk ink);
  // Splits a picture from MOAIGlyphCache::StackPages into pages. Refuses one of too many pages.
  void SetStackedPages(const tuff::Bitmap& picture);
  bool DropHalosOf(const tuff::FileChange& change) override;

 protected:
  const tuff::Bitmap* ReadPage(uint32_t page) override;
  tuff::GlyphPlace PlaceHalo(tuff::Bitmap halo, uint32_t glyphPage) override;

 private:
  static constexpr uint32_t kFirstHaloPage = 1U << 30U;

  struct Page {
    USLuaMember<MOAITextureBase> texture;
    tuff::GlyphInk ink = tuff::GlyphInk::Mask;
    // A texture gives up the pixels of its file, so the first halo reads their alpha again.
    std::string alphaPath;
    tuff::Bitmap alpha;
  };

  std::vector<Page> mPages;
  std::unique_ptr<MOAIGlyphCache> mHaloPages;
};
