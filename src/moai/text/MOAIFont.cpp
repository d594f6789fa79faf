#include "moai/text/MOAIFont.h"

#include <algorithm>

#include "moai/core/Notices.h"
#include "moai/files/FileSystem.h"
#include "moai/images/ImageFiles.h"
#include "moai/text/BMFontPages.h"
#include "moai/text/Characters.h"
#include "moai/text/Emoji.h"
#include "moai/text/FreeTypeFace.h"

using tuff::FileSystem;
using tuff::GlyphSet;

namespace {

// A game that eases a text's size asks for a new one every frame.
constexpr size_t kMaxSizesInFont = 1024;

struct BuiltInFont : tuff::Service<BuiltInFont> {
  USRef<MOAIFont> font;
};

// A counter that stamps each change of a font's source, so the newest change in a chain of
// fallbacks can be found.
struct SourceChanges : tuff::Service<SourceChanges> {
  uint64_t count = 0;
};

}  // namespace

MOAIFont::MOAIFont() { RTTI_SINGLE(USLuaObject) }

MOAIFont& MOAIFont::GetDefault() {
  USRef<MOAIFont>& font = BuiltInFont::Get().font;
  if (!font) font = CopyBuiltIn();
  return *font;
}

USRef<MOAIFont> MOAIFont::CopyBuiltIn() {
  USRef<MOAIFont> font = USNew<MOAIFont>();
  font->mFilename = tuff::kDefaultFontName;
  return font;
}

// A constructor may not make other objects, so these come at first use.
void MOAIFont::AffirmDefaultParts() {
  if (std::exchange(mHasHadDefaultParts, true)) return;
  mReader.Set(*this, USNew<MOAIFreeTypeFontReader>().Get());
  mCache.Set(*this, USNew<MOAIGlyphCache>().Get());
}

void MOAIFont::SetCache(MOAIGlyphCacheBase* cache) {
  AffirmDefaultParts();
  mCache.Set(*this, cache);
  ++mVersion;
  NoteSourceChange();
}

void MOAIFont::SetReader(MOAIFontReader* reader) {
  AffirmDefaultParts();
  mReader.Set(*this, reader);
  ForgetSource();
}

void MOAIFont::SetDefaultSize(float size) {
  if (std::exchange(mDefaultSize, size) != size) ++mVersion;
}

void MOAIFont::ForgetSource() {
  mSource.reset();
  ++mVersion;
  NoteSourceChange();
}

void MOAIFont::NoteSourceChange() { mLastSourceChange = ++SourceChanges::Get().count; }

uint64_t MOAIFont::FindLastFallbackChange() const {
  uint64_t last = mFallbackSetAt;
  const MOAIFont* font = mFallback;
  for (int count = 1; font && count <= kMostFallbacks; ++count, font = font->mFallback)
    last = std::max(last, font->mLastSourceChange);
  return last;
}

bool MOAIFont::Load(const std::string& path) {
  FileSystem& files = FileSystem::Get();
  const bool isBuiltIn = path == tuff::kDefaultFontName;
  if (const auto file = isBuiltIn ? tuff::InputFilePtr() : files.OpenRead(path); !file) {
    tuff::WarnUnreadable(path, file.GetReason());
    return false;
  }
  mFilename = isBuiltIn ? path : files.GetAbsoluteFilePath(path);
  mFaceName.clear();
  ForgetSource();
  return true;
}

bool MOAIFont::Reload(const tuff::FileChange& change) {
  if (mCache && mCache->DropHalosOf(change)) ++mVersion;
  if (IsChanged(change, mBMFontPath)) {
    LoadFromBMFont(std::string(mBMFontPath), {});
    return true;
  }
  for (const std::string& page : mConvertedPageFiles) {
    if (mBMFontPath.empty() || !IsChanged(change, page)) continue;
    if (!tuff::LoadBitmap(page, 0).IsEmpty()) LoadFromBMFont(std::string(mBMFontPath), {});
    return true;
  }
  const bool canRemakeGlyphs = mReader && mCacheOfGlyphs && mCacheOfGlyphs == mCache.Get();
  if (!canRemakeGlyphs || !IsChanged(change, mFilename)) return false;
  if (tuff::OpenFreeTypeFace(mFilename, mFaceName)) {
    mSets.clear();
    ForgetSource();
  }
  return true;
}

std::vector<std::string> MOAIFont::ListFaceNames() {
  return PrepareToMakeGlyphs() ? (*mSource)->ListFaceNames() : std::vector<std::string>();
}

USRef<MOAIFont> MOAIFont::WithFace(const std::string& name) {
  if (mFilename.empty())
    USRefuse<"font.noFaces", "only a font from a TrueType or OpenType file has faces">();
  USRef<MOAIFont> font = USNew<MOAIFont>();
  font->mFilename = mFilename;
  font->mFaceName = name;
  font->mLanguage = mLanguage;
  font->mDefaultSize = mDefaultSize;
  font->mFlags = mFlags;
  font->SetFallback(mFallback);
  return font->PrepareToMakeGlyphs() ? font : nullptr;
}

void MOAIFont::SetLanguage(std::string_view tag) {
  constexpr size_t kLongestTag = 35;
  constexpr std::string_view kTagLetters =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
  tag = tag.substr(0, tag.find_first_of(".@"));  // A locale's name may go on with its encoding.
  if (tag.size() > kLongestTag || tag.find_first_not_of(kTagLetters) != std::string_view::npos)
    USRefuse<"font.language", R"(a language is a tag such as "sr" or "zh-Hant", got "{:.100}")">(
        tag);
  if (tag == mLanguage) return;
  mLanguage = tag;
  ++mVersion;
}

void MOAIFont::SetFallback(MOAIFont* font) {
  mVersion = GetVersion() + 1;
  mFallback.Set(*this, font);
  NoteSourceChange();
  mFallbackSetAt = mLastSourceChange;
}

uint64_t MOAIFont::SumVersions() const {
  uint64_t sum = 0;
  const MOAIFont* font = this;
  for (int count = 0; font && count <= kMostFallbacks; ++count, font = font->mFallback)
    sum += font->mVersion;
  return sum;
}

std::vector<tuff::GlyphSource*> MOAIFont::ListSources() {
  std::vector<tuff::GlyphSource*> sources;
  if (!PrepareToMakeGlyphs()) return sources;
  MOAIFont* font = this;
  for (int count = 0; font && count <= kMostFallbacks; ++count, font = font->mFallback) {
    if (font->PrepareToMakeGlyphs()) sources.push_back(font->mSource->get());
  }
  return sources;
}

std::vector<tuff::GlyphSource*> MOAIFont::ListShapingSources() {
  std::vector<tuff::GlyphSource*> sources = ListSources();
  if (sources.empty() || !sources.front()->GetShapingFace()) return {};
  for (tuff::GlyphSource* last : GetDefault().ListSources()) sources.push_back(last);
  std::erase_if(sources, [](tuff::GlyphSource* source) { return !source->GetShapingFace(); });
  return sources;
}

MOAIFont* MOAIFont::FindLender(char32_t code, float size, MOAIFont* lastResort) {
  const auto lends = [&](MOAIFont* other) {
    GlyphSet* set = other && other != this ? other->AffirmSize(size).set : nullptr;
    return set && other->AffirmGlyph(*set, code);
  };
  MOAIFont* font = mFallback;
  for (int count = 1; font && count <= kMostFallbacks; ++count, font = font->mFallback) {
    if (lends(font)) return font;
  }
  if (lends(lastResort)) return lastResort;
  if (tuff::IsEmojiControl(code)) return nullptr;
  // A player may have typed the character, so this is no error even in strict mode.
  if (!std::exchange(mHasReportedGap, true)) {
    tuff::Notices::Add<"font.glyphMissing",
                       "a bitmap font lacks U+{:04X}, which is left out; see setFallback">(
        static_cast<uint32_t>(code));
  }
  return nullptr;
}

const MOAIFont::Glyph& MOAIFont::AffirmGlyph(GlyphSet& set, tuff::ShapingFace& face,
                                             uint32_t number) {
  const char32_t code = face.GetCacheCode(number);
  if (const Glyph* known = set.Find(code)) return *known;
  const tuff::RenderedGlyph glyph = face.RenderGlyph(set.GetSize(), number);
  return set.Add(code, glyph.metrics, mCacheOfGlyphs->Place(glyph));
}

const MOAIFont::Glyph& MOAIFont::AffirmPicture(GlyphSet& set, const std::string& name,
                                               const std::function<tuff::RenderedGlyph()>& render) {
  const auto [entry, isNew] = set.GetPictures().try_emplace(name);
  if (isNew) {
    const tuff::RenderedGlyph picture = render();
    entry->second.metrics = picture.metrics;
    entry->second.place = mCacheOfGlyphs->Place(picture);
  }
  return entry->second;
}

void MOAIFont::LoadFromBMFont(const std::string& path, std::span<MOAITextureBase* const> textures) {
  tuff::Result<std::string> bytes = FileSystem::Get().ReadFile(path);
  if (!bytes) return tuff::WarnUnreadable(path, bytes.GetReason());
  tuff::Result<tuff::BMFontFile> file = tuff::BMFontFile::Parse(std::move(*bytes));
  if (!file) return tuff::WarnUnreadable(path, file.GetReason());
  tuff::BMFontPages pages = tuff::BMFontPages::Load(*file, path, textures);
  for (const std::string& remark : file->remarks)
    USWarn<"font.problem", R"("{}" {})">(path, remark);

  SetCache(pages.cache.Get());
  SetReader(nullptr);
  mBMFontPath = textures.empty() ? FileSystem::Get().GetAbsoluteFilePath(path) : "";
  mConvertedPageFiles = std::move(pages.convertedFiles);
  mSets.clear();
  mCacheOfGlyphs = nullptr;
  GlyphSet& set = AddSet(file->size, file->line);
  for (const auto& each : file->characters) set.Add(each.code, each.metrics, each.place);
  for (const auto& pair : file->kerning) set.ListKerning(pair.left, pair.right, pair.amount);
}

void MOAIFont::PreloadGlyphs(std::string_view characters, float size) {
  GlyphSet* set = PrepareToMakeGlyphs() ? AffirmSize(size).set : nullptr;
  for (size_t position = 0; set && position < characters.size();) {
    const char32_t code = tuff::NextCharacter(characters, position);
    if (!tuff::IsLayoutControl(code)) AffirmGlyph(*set, code);
  }
}

void MOAIFont::RebuildKerning(std::optional<float> size) {
  if (mSets.empty() || !PrepareToMakeGlyphs() || !(*mSource)->HasKerning()) return;
  for (auto& [setSize, set] : mSets) {
    if (!size || *size == setSize) set.ReplaceKerning(*mSource);
  }
  ++mVersion;
}

tuff::Bitmap MOAIFont::GetStackedPages() const {
  const auto* cache = USCast<MOAIGlyphCache>(mCache.Get());
  return cache ? cache->StackPages() : tuff::Bitmap();
}

void MOAIFont::SetStackedPages(const tuff::Bitmap& picture) {
  AffirmDefaultParts();
  const USRef<MOAIStaticGlyphCache> cache =
      mCache ? USRef(USCast<MOAIStaticGlyphCache>(mCache.Get())) : USNew<MOAIStaticGlyphCache>();
  if (!cache) return;
  cache->SetStackedPages(picture);
  SetCache(cache.Get());
}

// Returns the cache for new glyphs, with mSource open, or null if the font cannot make any.
MOAIGlyphCache* MOAIFont::PrepareToMakeGlyphs() {
  AffirmDefaultParts();
  auto* cache = USCast<MOAIGlyphCache>(mCache.Get());
  if (!cache || !mReader) return nullptr;
  if (!mSource) mSource = mReader->Open(mFilename, mFaceName);
  if (!*mSource) return nullptr;
  if (mCacheOfGlyphs != cache) {
    mSets.clear();
    mCacheOfGlyphs = cache;
    ++mVersion;
  }
  return cache;
}

MOAIFont::ScaledGlyphs MOAIFont::AffirmSize(float size) {
  const MOAIGlyphCache* cache = PrepareToMakeGlyphs();
  // Borrowed glyphs, and the boxes for missing ones, are out of date.
  if (const uint64_t change = FindLastFallbackChange();
      cache && change != mFallbackChangeOfGlyphs) {
    mFallbackChangeOfGlyphs = change;
    mSets.clear();
  }
  if (size == 0) size = mDefaultSize;
  if (const auto known = mSets.find(size); known != mSets.end()) return {&known->second};

  if (const float made = cache ? (*mSource)->ChooseSize(size) : size; made > 0 && made != size)
    return {AffirmSize(made).set, size != 0 ? size / made : 1};
  if (size == 0) {
    if (cache || !mSets.empty())
      USWarn<"text.noSize", "text is not drawn: neither it nor its font has a size">();
    return {};
  }
  const bool hasRoom = cache && mSets.size() < kMaxSizesInFont && !cache->IsNearlyFull();
  if (!cache || (!hasRoom && !mSets.empty())) return FindNearestSize(size);
  const std::optional<tuff::LineMetrics> line = (*mSource)->MeasureLine(size);
  return {line ? &AddSet(size, *line) : nullptr};
}

MOAIFont::ScaledGlyphs MOAIFont::FindNearestSize(float size) {
  if (mSets.empty()) {
    // A source that failed to open has given its own warning.
    if (!mSource)
      USWarn<"text.noGlyphs", "text is not drawn: its font has no glyphs and cannot make any">();
    return {};
  }
  const auto nearest = tuff::FindNearestEntry(mSets, size);
  return {&nearest->second, size / nearest->first};
}

GlyphSet& MOAIFont::AddSet(float size, tuff::LineMetrics line) {
  if (mDefaultSize == 0) SetDefaultSize(size);
  return mSets.try_emplace(size, size, line).first->second;
}

MOAIFont::Glyph* MOAIFont::MakeGlyph(GlyphSet& set, char32_t code) {
  MOAIGlyphCache* cache = PrepareToMakeGlyphs();
  if (!cache) return nullptr;
  const std::shared_ptr<tuff::GlyphSource>& source = *mSource;
  if (mFallback && (tuff::IsEmojiByDefault(code) || !source->HasCharacter(code))) {
    const std::vector<tuff::GlyphSource*> sources = ListSources();
    tuff::GlyphSource* other = tuff::ChooseSource(sources, code, tuff::IsEmojiByDefault(code));
    const auto borrowed =
        other && other != source.get() ? other->Render(set.GetSize(), code) : std::nullopt;
    if (borrowed) return &set.Add(code, borrowed->metrics, cache->Place(*borrowed));
  }
  if (tuff::IsEmojiControl(code) && !source->HasCharacter(code)) return &set.Add(code, {}, {});
  const std::optional<tuff::RenderedGlyph> glyph = source->Render(set.GetSize(), code);
  if (!glyph) return nullptr;
  const bool kerns = (mFlags & FONT_AUTOLOAD_KERNING) != 0 && source->HasKerning();
  return &set.Add(code, glyph->metrics, cache->Place(*glyph), kerns ? source : nullptr);
}

void MOAIFont::SerializeIn(USLuaState& state, USLuaDeserializer& /*serializer*/) {
  const USLuaScope scope(state);
  const auto isSize = [](float size) { return size > 0 && size <= tuff::kMaxTextSize; };
  mFilename = state.GetField(-1, "mFilename", mFilename);
  mFaceName = state.GetField<std::string>(-1, "mFaceName", "");
  mLanguage = state.GetField<std::string>(-1, "mLanguage", "");
  mFlags = state.GetField(-1, "mFlags", mFlags);
  if (const float size = state.GetField(-1, "mDefaultSize", 0.f); isSize(size)) mDefaultSize = size;
  mSets.clear();
  mCacheOfGlyphs = nullptr;
  ForgetSource();

  state.PushField(-1, "mGlyphSets");
  if (!state.IsType(-1, LUA_TTABLE)) return;
  for (lua_pushnil(state); lua_next(state, -2) != 0; lua_pop(state, 1)) {
    const float size = state.GetValue(-2, 0.f);
    if (isSize(size) && state.IsType(-1, LUA_TTABLE)) AddSet(size, {}).SerializeIn(state);
  }
}

void MOAIFont::SerializeOut(USLuaState& state, USLuaSerializer& /*serializer*/) {
  const USLuaScope scope(state);
  state.SetField(-1, "mFilename", mFilename);
  if (!mFaceName.empty()) state.SetField(-1, "mFaceName", mFaceName);
  if (!mLanguage.empty()) state.SetField(-1, "mLanguage", mLanguage);
  state.SetField(-1, "mFlags", mFlags);
  state.SetField(-1, "mDefaultSize", mDefaultSize);
  state.Push("mGlyphSets");
  lua_newtable(state);
  for (const auto& [size, set] : mSets) {
    state.Push(size);
    lua_newtable(state);
    set.SerializeOut(state);
    lua_rawset(state, -3);
  }
  lua_rawset(state, -3);
}
