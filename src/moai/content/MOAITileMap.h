#pragma once

#include "moai/animation/MOAIAction.h"
#include "moai/content/ContentTextures.h"
#include "moai/content/MOAITileMapLayer.h"
#include "moai/content/MapShapes.h"
#include "moai/scene/MOAIPartition.h"

class MOAILayer;

// A Tiled map or an LDtk level: a prop for each of its layers, and a deck of its tiles. As an
// action it advances the animated tiles, for as long as any of its props is in a partition.
//
// A *world* has no layers of its own, but a MOAITileMap for each level. It shares the data and the
// deck of the first.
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

  // Makes Load take one level of a world, as a map of its own.
  void ChooseLevel(std::string_view name) { mChosenLevel = name; }
  // A later load keeps the props of the layers that keep their names. On failure nothing changes.
  tuff::Status Load(const std::string& path);
  bool Reload(const tuff::FileChange& change) override;

  const tuff::tiled::MapData& GetData() const { return *mMap; }
  // Each load makes new data.
  const std::shared_ptr<const tuff::tiled::MapData>& ShareData() const { return mMap; }
  MOAITileMapDeck* GetDeck() const { return mDeck; }
  MOAITileMapLayer* FindLayer(std::string_view name);
  // A single map is its own one level.
  std::vector<MOAITileMap*> ListLevels();
  std::vector<MOAITexture*> ListTextures();

  // These refuse an unknown name. The first also starts the action.
  void InsertProps(MOAILayer& layer, LayerName name);
  void RemoveProps(LayerName name);
  std::vector<tuff::tiled::MapShape> FindShapes(LayerName name);
  // Returns them from back to front.
  std::vector<MOAITileMapLayer*> SelectLayers(LayerName name);

 protected:
  void OnUpdate(float step) override;

 private:
  // The textures of one load.
  struct TextureSupply {
    std::vector<MOAITexture*> ofFiles;
    std::map<std::shared_ptr<const tuff::Bitmap>, USRef<MOAITexture>> ofPixels;
    std::map<const MOAITexture*, USRef<MOAITexture>> old;  // Those of the load before.
  };

  template <class Test>
  MOAITileMap* FindLevel(const Test& test) {
    for (MOAITileMap* level : ListLevels()) {
      if (test(*level->mMap)) return level;
    }
    return nullptr;
  }
  void Show(tuff::tiled::MapData map, TextureSupply& supply);
  void ShowLevels(std::vector<tuff::tiled::MapData> maps, TextureSupply& supply);
  void ShowLayers();
  void InsertNewLayers(const std::vector<bool>& areNew);

  tuff::ContentOrigin mOrigin;  // Empty in a level of a world.
  std::string mChosenLevel;
  tuff::Rect mBounds;
  std::shared_ptr<const tuff::tiled::MapData> mMap;
  USLuaMember<MOAITileMapDeck> mDeck;
  std::vector<USLuaMember<MOAITileMapLayer>> mLayers;  // Indexed like MapData::layers.

  bool mIsWorld = false;
  std::vector<USLuaMember<MOAITileMap>> mLevels;
  USLuaMember<MOAITileMap> mWorld;  // A level holds its world, which reloads it.
  USWeak<MOAIPartition> mWholeWorldsPartition;
};
