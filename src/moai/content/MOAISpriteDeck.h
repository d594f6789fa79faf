#pragma once

#include "moai/content/AtlasReader.h"
#include "moai/content/ContentTextures.h"
#include "moai/decks/MOAIGfxQuadDeck2D.h"

// The frames of an atlas: a unit to a pixel of the art, y upwards, and each frame's pivot at the
// origin.
class MOAISpriteDeck : public MOAIGfxQuadDeck2D, public tuff::Reloadable {
  DECL_LUA_FACTORY(MOAISpriteDeck)

 public:
  MOAISpriteDeck();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  // On failure the deck is unchanged.
  tuff::Status Load(const std::string& path);
  bool Reload(const tuff::FileChange& change) override;
  void Draw(uint32_t item, tuff::Vec3 offset, tuff::Vec2 scale) override;

  const tuff::AtlasData& GetAtlas() const { return mAtlas; }
  // Returns the untrimmed rectangle of a frame, which counts from 0, in the deck's space.
  tuff::Rect GetWholeFrame(size_t frame) const;
  // The count changes with every load.
  uint32_t GetLoadCount() const { return mLoadCount; }

  // The size of the textures that it does not share.
  uint64_t CountOwnBytes() const;

 protected:
  std::span<const tuff::DeckQuad> BuildQuadTable() override;

 private:
  struct Sheet {
    USLuaMember<MOAITexture> texture;
    bool isOwn = false;
    std::optional<tuff::AtlasSheet::Sampling> sampling;  // What the file last asked for.
  };

  void TakeSheets();
  std::optional<tuff::Rect> FindSlice(std::string_view name, std::optional<uint32_t> index,
                                      bool wantsCenter) const;
  void SetFrame(int slot, const tuff::AtlasFrame& frame);

  tuff::ContentOrigin mOrigin;
  tuff::AtlasData mAtlas;
  std::vector<Sheet> mSheets;
  std::string mLayer;  // The one that is drawn, of an Aseprite file; empty for all.
  uint32_t mLoadCount = 0;
};
