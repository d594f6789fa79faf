#pragma once

#include "moai/content/AtlasReader.h"
#include "moai/content/ContentTextures.h"
#include "moai/decks/MOAIGfxQuadDeck2D.h"

// The frames of an atlas: a unit to a pixel, y upwards, and each frame's pivot at the origin.
class MOAISpriteDeck : public MOAIGfxQuadDeck2D, public tuff::Reloadable {
  DECL_LUA_FACTORY(MOAISpriteDeck)

 public:
  MOAISpriteDeck();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  // On failure the deck is unchanged.
  tuff::Status Load(const std::string& path);
  bool Reload(const tuff::FileChange& change) override;

  const tuff::AtlasData& GetAtlas() const { return mAtlas; }
  // The count changes with every load.
  uint32_t GetLoadCount() const { return mLoadCount; }

 private:
  void SetFrame(int slot, const tuff::AtlasFrame& frame);

  tuff::ContentOrigin mOrigin;
  tuff::AtlasData mAtlas;
  uint32_t mLoadCount = 0;
};
