#pragma once

#include "moai/animation/MOAIAction.h"
#include "moai/content/ContentTextures.h"
#include "moai/content/MOAITileMapLayer.h"
#include "moai/content/MapShapes.h"

class MOAILayer;

// A Tiled map: a prop for each of its layers, and a deck of its tiles. As an action it advances the
// animated tiles, for as long as any of its props is in a partition.
class MOAITileMap : public MOAIAction, public tuff::Reloadable {
  DECL_LUA_FACTORY(MOAITileMap)

 public:
  enum : uint32_t { EVENT_RELOAD = 2 };

  // No name means all layers. A group's name includes the layers within it.
  using LayerName = std::optional<std::string_view>;

  MOAITileMap();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  bool IsDone() override;

  // A later load keeps the props of the layers that keep their names. On failure nothing changes.
  tuff::Status Load(const std::string& path);
  bool Reload(const tuff::FileChange& change) override;

  const tuff::tiled::MapData& GetData() const { return *mMap; }
  MOAITileMapDeck* GetDeck() const { return mDeck; }
  MOAITileMapLayer* FindLayer(std::string_view name) const;

  // These refuse an unknown name. The first also starts the action.
  void InsertProps(MOAILayer& layer, LayerName name);
  void RemoveProps(LayerName name);
  std::vector<tuff::tiled::MapShape> FindShapes(LayerName name) const;

 protected:
  void OnUpdate(float step) override;

 private:
  std::vector<size_t> SelectLayers(LayerName name) const;
  void ShowLayers();
  void InsertNewLayers(const std::vector<bool>& areNew);

  tuff::ContentOrigin mOrigin;
  std::shared_ptr<const tuff::tiled::MapData> mMap;
  USLuaMember<MOAITileMapDeck> mDeck;
  std::vector<USLuaMember<MOAITileMapLayer>> mLayers;  // Indexed like MapData::layers.
};
