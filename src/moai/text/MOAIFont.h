#pragma once

#include <functional>
#include <map>
#include <span>

#include "moai/files/Reloadable.h"
#include "moai/text/GlyphSet.h"
#include "moai/text/MOAIFontReader.h"
#include "moai/text/MOAIGlyphCache.h"

// Sets of glyphs by pixel size. With a reader and a MOAIGlyphCache, which a new font has, it makes
// glyphs as they are wanted; otherwise it scales the nearest size that it has.
class MOAIFont : public virtual USLuaObject, public tuff::Reloadable {
  DECL_LUA_FACTORY(MOAIFont)

 public:
  enum : uint32_t { FONT_AUTOLOAD_KERNING = 1, DEFAULT_FLAGS = FONT_AUTOLOAD_KERNING };
  using Glyph = tuff::GlyphSet::Glyph;

  struct ScaledGlyphs {
    tuff::GlyphSet* set = nullptr;
    float scale = 1;
  };

  MOAIFont();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  void SerializeIn(USLuaState& state, USLuaDeserializer& serializer) override;
  void SerializeOut(USLuaState& state, USLuaSerializer& serializer) override;

  // The context's one instance of the built-in font.
  static MOAIFont& GetDefault();
  // Makes a private copy of the built-in font, which scripts cannot change.
  static USRef<MOAIFont> CopyBuiltIn();

  // Names the file that later glyphs come from. Warns and returns false if there is none.
  bool Load(const std::string& path);
  // Replaces all glyphs. A page with no entry in `textures` loads from its file.
  void LoadFromBMFont(const std::string& path, std::span<MOAITextureBase* const> textures);
  bool Reload(const tuff::FileChange& change) override;
  // The names of the faces in the font's file.
  std::vector<std::string> ListFaceNames();
  // Makes a font of another face of the file, with this one's fallback, language and default size.
  // Warns and returns null if there is no such face.
  USRef<MOAIFont> WithFace(const std::string& name);
  // A BCP 47 tag, which selects a language's own forms of letters in shaped text. It may be empty.
  const std::string& GetLanguage() const { return mLanguage; }
  void SetLanguage(std::string_view tag);
  // The font for the characters that this one lacks. It may have a fallback of its own.
  void SetFallback(MOAIFont* font);
  void PreloadGlyphs(std::string_view characters, float size);
  // Rebuilds the kerning of one size, or of all sizes.
  void RebuildKerning(std::optional<float> size);

  void SetCache(MOAIGlyphCacheBase* cache);
  void SetReader(MOAIFontReader* reader);
  float GetDefaultSize() const { return mDefaultSize; }
  void SetDefaultSize(float size);
  // The pages of a baked font; see MOAIGlyphCache::StackPages.
  tuff::Bitmap GetStackedPages() const;
  void SetStackedPages(const tuff::Bitmap& picture);

  // Size 0 means the default size. If there is nothing to draw with, it warns and the set is null.
  // The set and its glyphs last until the version changes.
  ScaledGlyphs AffirmSize(float size);
  // Returns null for a character that the font lacks.
  Glyph* AffirmGlyph(tuff::GlyphSet& set, char32_t code) {
    Glyph* glyph = set.Find(code);
    return glyph ? glyph : MakeGlyph(set, code);
  }
  // The first fallback that has a character which this font lacks, or else `lastResort`. If that is
  // null or lacks it too, the log names the character.
  MOAIFont* FindLender(char32_t code, float size, MOAIFont* lastResort);
  // Lists the font's own source and then its fallbacks'. The list is empty unless the font can make
  // glyphs.
  std::vector<tuff::GlyphSource*> ListSources();
  // Lists those of them that can be shaped, and then the built-in font's. The list is empty unless
  // the font's own can be.
  std::vector<tuff::GlyphSource*> ListShapingSources();
  // Puts a glyph from one of those sources into this font's pages. The font must be able to make
  // glyphs.
  const Glyph& AffirmGlyph(tuff::GlyphSet& set, tuff::ShapingFace& face, uint32_t number);
  // The same for a picture that is no character's, which is rendered if the set lacks the name.
  const Glyph& AffirmPicture(tuff::GlyphSet& set, const std::string& name,
                             const std::function<tuff::RenderedGlyph()>& render);
  MOAIGlyphCacheBase* GetCache() const { return mCache; }
  MOAITextureBase* GetPage(uint32_t page) const { return mCache ? mCache->GetPage(page) : nullptr; }
  tuff::GlyphInk GetInk(uint32_t page) const {
    return mCache ? mCache->GetInk(page) : tuff::GlyphInk::Mask;
  }
  // Changes whenever text in this font must be laid out again. Never 0.
  uint64_t GetVersion() const { return mFallback ? SumVersions() : mVersion; }

 private:
  friend struct MOAIObjectState;

  // Bounds the chain of fallbacks, which may have a cycle.
  static constexpr int kMostFallbacks = 16;

  uint64_t SumVersions() const;
  void AffirmDefaultParts();
  MOAIGlyphCache* PrepareToMakeGlyphs();
  Glyph* MakeGlyph(tuff::GlyphSet& set, char32_t code);
  tuff::GlyphSet& AddSet(float size, tuff::LineMetrics line);
  ScaledGlyphs FindNearestSize(float size);
  void ForgetSource();
  void NoteSourceChange();
  uint64_t FindLastFallbackChange() const;

  std::map<float, tuff::GlyphSet> mSets;
  USLuaMember<MOAIGlyphCacheBase> mCache;
  USLuaMember<MOAIFontReader> mReader;
  USWeak<MOAIGlyphCache> mCacheOfGlyphs;  // Where the pictures of mSets were put.
  // The source is empty until first use, and null if it could not be opened.
  std::optional<std::shared_ptr<tuff::GlyphSource>> mSource;
  std::string mFilename;
  std::string mFaceName;
  std::string mLanguage;
  std::string mBMFontPath;  // Set if the font and its pages came from a BMFont file.
  std::vector<std::string> mConvertedPageFiles;
  USLuaMember<MOAIFont> mFallback;
  uint64_t mVersion = 1;
  // Unlike the version, these never change during a layout, which holds sets.
  uint64_t mLastSourceChange = 0;
  uint64_t mFallbackSetAt = 0;
  uint64_t mFallbackChangeOfGlyphs = 0;
  float mDefaultSize = 0;
  uint32_t mFlags = DEFAULT_FLAGS;
  bool mHasHadDefaultParts = false;
  bool mHasReportedGap = false;
};
