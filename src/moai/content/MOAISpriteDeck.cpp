#include "moai/content/MOAISpriteDeck.h"

#include "moai/files/FileSystem.h"

MOAISpriteDeck::MOAISpriteDeck() {
  RTTI_SINGLE(MOAIGfxQuadDeck2D)
  EnableFastPaths();
}

tuff::Status MOAISpriteDeck::Load(const std::string& path) {
  const std::string absolute = tuff::FileSystem::Get().GetAbsoluteFilePath(path);
  tuff::Status status = mOrigin.Load(
      *this, [&](const tuff::ContentSource& source) -> tuff::Result<std::vector<std::string>> {
        tuff::Result<tuff::AtlasData> atlas = tuff::ReadAtlas(absolute, source);
        if (!atlas) return atlas.GetFailure();
        mAtlas = std::move(*atlas);
        return std::vector{absolute};
      });
  if (!status) return status;
  ++mLoadCount;
  SetTexture(mOrigin.images.front().texture);
  Reserve(mAtlas.frames.size());
  int slot = 0;
  for (const tuff::AtlasFrame& frame : mAtlas.frames) SetFrame(++slot, frame);
  return status;
}

bool MOAISpriteDeck::Reload(const tuff::FileChange& change) {
  return mOrigin.Reload(change, [&](const std::string& path) { return Load(path); });
}

void MOAISpriteDeck::SetFrame(int slot, const tuff::AtlasFrame& frame) {
  const float left = frame.trim.x - frame.pivot.x;
  const float top = frame.pivot.y - frame.trim.y;
  SetPositions(slot,
               tuff::TexturedQuad::CornersOf({left, top - frame.size.y, left + frame.size.x, top}));
  const tuff::Vec2 packed = frame.isTurned ? tuff::Vec2(frame.size.y, frame.size.x) : frame.size;
  tuff::TexturedQuad::Corners uvs = tuff::FindUVs(frame.corner, packed, mAtlas.image.size);
  if (frame.isTurned) std::rotate(uvs.begin(), uvs.begin() + 1, uvs.end());
  SetUVs(slot, uvs);
}

void MOAISpriteDeck::RegisterLuaClass(USLuaState& state) {
  MOAIGfxQuadDeck2D::RegisterLuaClass(state);
  state.RefuseNew();
  state.Function<tuff::LoadNew<MOAISpriteDeck>>(
      "load", "Returns the deck of an Aseprite or TexturePacker JSON file, or nil and a message.",
      "path");
}

void MOAISpriteDeck::RegisterLuaFuncs(USLuaState& state) {
  using Self = MOAISpriteDeck&;
  MOAIGfxQuadDeck2D::RegisterLuaFuncs(state);
  state.Method("getClipNames", "Returns an array of the clips' names, sorted.", [](Self self) {
    std::vector<std::string_view> names;
    for (const auto& [name, clip] : self.mAtlas.clips) names.push_back(name);
    return names;
  });
  state.Method(
      "getFrameCount", "Returns the number of frames.",
      [](Self self) { return self.mAtlas.frames.size(); }, kUSLuaLeaf);
  state.Method(
      "getFrameSize", "Returns the width and height that a frame had before it was trimmed.",
      [](Self self, int index) { return USSlot(self.mAtlas.frames, index).wholeSize; },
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
        return clip->second.frames.front() + 1;
      },
      "name", kUSLuaLeaf);
  state.Method(
      "getTexture", "Returns the atlas's texture.",
      [](Self self) { return USCast<MOAITexture>(self.GetTexture()); }, kUSLuaLeaf);
}
