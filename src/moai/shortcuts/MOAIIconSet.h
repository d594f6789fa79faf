#pragma once

#include <map>
#include <string>
#include <vector>

#include "moai/content/MOAISpriteDeck.h"
#include "moai/text/MOAIIconSetBase.h"

// The icons of a text: the frames and clips of atlases, and pictures that a script has named.
class MOAIIconSet : public MOAIIconSetBase {
  DECL_LUA_FACTORY(MOAIIconSet)

 public:
  MOAIIconSet() { RTTI_SINGLE(MOAIIconSetBase) }
  void RegisterLuaClass(USLuaState& state) override { state.RefuseNew(); }

  // Takes an atlas, or a table with atlases in its array and pictures under their names. Nil gives
  // null, and anything else is refused.
  static USRef<MOAIIconSet> Read(const USLuaRef& source);

  std::optional<tuff::TextIcon> Find(std::string_view name) const override;
  uint64_t GetVersion() const override;

 private:
  struct Source {
    USLuaMember<MOAIDeck> deck;  // An atlas, or the quad of a picture.
    std::string frame;           // Empty for the first.
  };

  void NoteAtlas(MOAISpriteDeck& atlas);
  void AddAtlas(const USLuaRef& value);
  void AddPicture(const std::string& name, const USLuaRef& value);

  std::map<std::string, Source, std::less<>> mPictures;
  std::vector<USLuaMember<MOAISpriteDeck>> mAtlases;
  std::vector<USWeak<MOAISpriteDeck>> mReloadable;  // Each atlas that those two use, once.
};
