#include "moai/content/MOAISpriteDeck.h"

#include <algorithm>

#include "moai/files/FileSystem.h"
#include "moai/gfx/USDrawBuffer.h"

namespace {

// From the pixels of a frame's untrimmed picture.
tuff::Rect ToDeckSpace(const tuff::AtlasFrame& frame, const tuff::Rect& pixels) {
  const tuff::Vec2 unit = frame.unitsPerPixel;
  return {(pixels.xMin - frame.pivot.x) * unit.x, (frame.pivot.y - pixels.yMax) * unit.y,
          (pixels.xMax - frame.pivot.x) * unit.x, (frame.pivot.y - pixels.yMin) * unit.y};
}

template <class T>
std::vector<std::string_view> ListAtlasNames(const tuff::AtlasData::ByName<T>& things) {
  std::vector<std::string_view> names;
  for (const auto& [name, thing] : things) names.push_back(name);
  return names;
}

}  // namespace

MOAISpriteDeck::MOAISpriteDeck() {
  RTTI_SINGLE(MOAIGfxQuadDeck2D)
  EnableFastPaths();
}

tuff::Status MOAISpriteDeck::Load(const std::string& path) {
  const std::string absolute = tuff::FileSystem::Get().GetAbsoluteFilePath(path);
  tuff::Status status = mOrigin.Load(
      *this, [&](const tuff::ContentSource& source) -> tuff::Result<std::vector<std::string>> {
        tuff::Result<tuff::AtlasData> atlas = tuff::ReadAtlas(absolute, source, mLayer);
        if (!atlas) return atlas.GetFailure();
        mAtlas = std::move(*atlas);
        return mAtlas.paths;
      });
  if (!status) return status;
  ++mLoadCount;
  TakeSheets();
  Reserve(mAtlas.frames.size());
  int slot = 0;
  for (const tuff::AtlasFrame& frame : mAtlas.frames) SetFrame(++slot, frame);
  for (const std::string& warning : mAtlas.warnings) USWarn<"atlas.problem", "{}">(warning);
  return status;
}

// A reload keeps the textures, and so what scripts have set on them.
void MOAISpriteDeck::TakeSheets() {
  mSheets.resize(mAtlas.sheets.size());
  auto shared = mOrigin.images.begin();
  for (size_t i = 0; i < mSheets.size(); ++i) {
    tuff::AtlasSheet& read = mAtlas.sheets[i];
    Sheet& sheet = mSheets[i];
    const bool isOwn = !read.pixels.IsEmpty();
    USRef<MOAITexture> texture = isOwn ? sheet.texture.Get() : (shared++)->texture.Get();
    if (isOwn && !sheet.isOwn) texture = USNew<MOAITexture>();
    if (isOwn) texture->SetBitmap(std::move(read.pixels));
    if (read.sampling &&
        (read.sampling != sheet.sampling || texture.Get() != sheet.texture.Get())) {
      texture->SetFilter(read.sampling->minify, read.sampling->magnify);
      texture->SetWrap(read.sampling->wraps);
    }
    sheet.texture.Set(*this, texture);
    sheet.isOwn = isOwn;
    sheet.sampling = read.sampling;
  }
  SetTexture(mSheets.front().texture);
}

uint64_t MOAISpriteDeck::CountOwnBytes() const {
  uint64_t bytes = 0;
  for (const Sheet& sheet : mSheets) {
    const glm::ivec2 size = sheet.texture->GetSize();
    if (sheet.isOwn) bytes += uint64_t{4} * size.x * size.y;
  }
  return bytes;
}

bool MOAISpriteDeck::Reload(const tuff::FileChange& change) {
  return mOrigin.Reload(change, [&](const std::string& path) { return Load(path); });
}

void MOAISpriteDeck::SetFrame(int slot, const tuff::AtlasFrame& frame) {
  const tuff::Vec2 end = frame.trim + frame.size;
  SetPositions(slot, tuff::TexturedQuad::CornersOf(
                         ToDeckSpace(frame, {frame.trim.x, frame.trim.y, end.x, end.y})));
  tuff::TexturedQuad::Corners uvs =
      tuff::FindUVs(frame.corner, frame.GetSizeInSheet(), mAtlas.sheets[frame.sheet].image.size);
  std::rotate(uvs.begin(), uvs.begin() + frame.turns, uvs.end());
  SetUVs(slot, uvs);
}

tuff::Rect MOAISpriteDeck::GetWholeFrame(size_t frame) const {
  const tuff::AtlasFrame& whole = mAtlas.frames[frame];
  return ToDeckSpace(whole, {0, 0, whole.wholeSize.x, whole.wholeSize.y});
}

// A quad table stands for one texture.
std::span<const tuff::DeckQuad> MOAISpriteDeck::BuildQuadTable() {
  if (mSheets.size() > 1) return {};
  return MOAIGfxQuadDeck2D::BuildQuadTable();
}

void MOAISpriteDeck::Draw(uint32_t item, tuff::Vec3 offset, tuff::Vec2 scale) {
  if (mSheets.size() > 1) {
    const tuff::AtlasFrame& frame = mAtlas.frames[WrapSlot(item, mAtlas.frames.size())];
    USDrawBuffer::Get().SetTexture(mSheets[frame.sheet].texture);
  }
  MOAIGfxQuadDeck2D::Draw(item, offset, scale);
}

std::optional<tuff::Rect> MOAISpriteDeck::FindSlice(std::string_view name,
                                                    std::optional<uint32_t> index,
                                                    bool wantsCenter) const {
  const auto slice = mAtlas.slices.find(name);
  if (slice == mAtlas.slices.end()) return std::nullopt;
  const tuff::AtlasSlice& keys = slice->second;
  // A prop's index may have flags, and is 0 in a clip's empty frames.
  const uint32_t flagged = index ? *index : keys.begin()->first + 1;
  const uint32_t frame = tuff::ItemOf(flagged) - 1;
  const auto after = keys.upper_bound(frame);
  if (frame >= mAtlas.frames.size() || after == keys.begin()) return std::nullopt;
  const std::optional<tuff::AtlasSliceKey>& key = std::prev(after)->second;
  if (!key || key->bounds.Width() == 0 || (wantsCenter && !key->center)) return std::nullopt;
  const tuff::Rect rect =
      ToDeckSpace(mAtlas.frames[frame], wantsCenter ? *key->center : key->bounds);
  return tuff::FlipBox(tuff::Box::Of(rect), flagged).GetRect();
}

void MOAISpriteDeck::RegisterLuaClass(USLuaState& state) {
  MOAIGfxQuadDeck2D::RegisterLuaClass(state);
  state.RefuseNew();
  state.Function(
      "load",
      "Returns the deck of an atlas, or of an Aseprite file or one of its layers; or nil and why "
      "not.",
      [](std::string_view path, std::optional<std::string_view> layer)
          -> std::pair<USRef<MOAISpriteDeck>, std::optional<std::string>> {
        USRef<MOAISpriteDeck> deck = USNew<MOAISpriteDeck>();
        deck->mLayer = layer.value_or("");
        const tuff::Status status = deck->Load(std::string(path));
        if (!status) return {nullptr, status.GetReason()};
        return {std::move(deck), std::nullopt};
      },
      "path", Opt("layer"));
}

void MOAISpriteDeck::RegisterLuaFuncs(USLuaState& state) {
  using Self = MOAISpriteDeck&;
  MOAIGfxQuadDeck2D::RegisterLuaFuncs(state);
  state.Method("getClipNames", "Returns an array of the clips' names, sorted.",
               [](Self self) { return ListAtlasNames(self.mAtlas.clips); });
  state.Method("getSliceNames", "Returns an array of the slices' names, sorted.",
               [](Self self) { return ListAtlasNames(self.mAtlas.slices); });
  state.Method("getLayerNames",
               "Returns an array of an Aseprite file's layers and groups, lowest first.",
               [](Self self) { return self.mAtlas.layerNames; });
  state.Method(
      "getSlice", "Returns a slice's rectangle in a frame; nothing if it is not in that frame.",
      [](Self self, std::string_view name, std::optional<uint32_t> index) {
        return self.FindSlice(name, index, false);
      },
      "name", Opt("index"));
  state.Method(
      "getSliceCenter", "Returns the rectangle that stretches, if the slice is a nine-patch.",
      [](Self self, std::string_view name, std::optional<uint32_t> index) {
        return self.FindSlice(name, index, true);
      },
      "name", Opt("index"));
  state.Method(
      "getUserData", "Returns the text that a tag or a slice has in Aseprite, or nil.",
      [](Self self, std::string_view name) -> std::optional<std::string_view> {
        const auto found = self.mAtlas.userData.find(name);
        if (found == self.mAtlas.userData.end()) return std::nullopt;
        return found->second;
      },
      "name");
  state.Method(
      "getFrameCount", "Returns the number of frames.",
      [](Self self) { return self.mAtlas.frames.size(); }, kUSLuaLeaf);
  state.Method(
      "getFrameSize", "Returns the width and height that a frame had before it was trimmed.",
      [](Self self, int index) {
        const tuff::AtlasFrame& frame = USSlot(self.mAtlas.frames, index);
        return frame.wholeSize * frame.unitsPerPixel;
      },
      Opt("index", 1), kUSLuaLeaf);
  state.Method(
      "getIndex", "Returns the index of a frame, or of a clip's first frame; nil if there is none.",
      [](Self self, std::string_view name) -> std::optional<uint32_t> {
        const tuff::AtlasData& atlas = self.mAtlas;
        if (const auto frame = atlas.frameNumbers.find(name); frame != atlas.frameNumbers.end()) {
          return frame->second + 1;
        }
        const auto clip = atlas.clips.find(name);
        if (clip == atlas.clips.end()) return std::nullopt;
        for (const tuff::AtlasClip::Step& step : clip->second.steps) {
          if (step.index != 0) return step.index;
        }
        return 0;
      },
      "name", kUSLuaLeaf);
  state.Method(
      "getTexture", "Returns the atlas's texture, or that of a frame if it has several.",
      [](Self self, std::optional<int> index) {
        return index ? self.mSheets[USSlot(self.mAtlas.frames, *index).sheet].texture.Get()
                     : USCast<MOAITexture>(self.GetTexture());
      },
      Opt("index"), kUSLuaLeaf);
}
