#include "moai/content/MOAITileMap.h"

#include <numeric>

#include "moai/files/FileSystem.h"
#include "moai/scene/MOAILayer.h"

namespace tiled = tuff::tiled;

MOAITileMap::MOAITileMap() : mMap(std::make_shared<tiled::MapData>()) { RTTI_SINGLE(MOAIAction) }

tuff::Status MOAITileMap::Load(const std::string& path) {
  const std::string absolute = tuff::FileSystem::Get().GetAbsoluteFilePath(path);
  tuff::Status status = mOrigin.Load(
      *this, [&](const tuff::ContentSource& source) -> tuff::Result<std::vector<std::string>> {
        tuff::Result<tiled::MapData> map = tiled::ReadMap(absolute, source);
        if (!map) return map.GetFailure();
        mMap = std::make_shared<tiled::MapData>(std::move(*map));
        return mMap->paths;
      });
  if (!status) return status;

  std::vector<MOAITexture*> textures;
  textures.reserve(mOrigin.images.size());
  for (const tuff::ContentOrigin::Image& image : mOrigin.images) textures.push_back(image.texture);
  if (!mDeck) {
    mDeck.Set(*this, USNew<MOAITileMapDeck>());
    // Tiles stay as sharp as Tiled shows them, at any zoom.
    for (const tiled::Tileset& tileset : mMap->tilesets) {
      constexpr auto kNearest = tuff::TextureFilter::Nearest;
      if (tileset.sheet) textures[*tileset.sheet]->SetFilter(kNearest, kNearest);
    }
  }
  mDeck->SetMap(mMap, textures);
  ShowLayers();
  return status;
}

bool MOAITileMap::Reload(const tuff::FileChange& change) {
  return mOrigin.Reload(change, [&](const std::string& path) {
    tuff::Status status = Load(path);
    if (status) InvokeListener(EVENT_RELOAD, this);
    return status;
  });
}

void MOAITileMap::ShowLayers() {
  using Key = std::pair<tiled::LayerKind, std::string>;
  std::multimap<Key, USRef<MOAITileMapLayer>> spare;
  for (MOAITileMapLayer* prop : mLayers) {
    if (prop) spare.emplace(Key(prop->GetData().kind, prop->GetData().name), prop);
  }
  std::vector<USLuaMember<MOAITileMapLayer>> layers(mMap->layers.size());
  std::vector<bool> areNew(layers.size());
  for (size_t i = 0; i < layers.size(); ++i) {
    const auto [kept, end] = spare.equal_range({mMap->layers[i].kind, mMap->layers[i].name});
    areNew[i] = kept == end;
    layers[i].Set(*this, areNew[i] ? USNew<MOAITileMapLayer>() : spare.extract(kept).mapped());
    // Unlinked first, since two groups may have changed places.
    if (layers[i]->GetData().parent) layers[i]->SetParent(nullptr);
  }
  mLayers = std::move(layers);
  for (size_t i = 0; i < mLayers.size(); ++i) {
    mLayers[i]->Show(mMap, i, *mDeck);
    const std::optional<size_t> parent = mMap->layers[i].parent;
    if (!parent) continue;
    try {
      mLayers[i]->SetParent(mLayers[*parent]);
    } catch (const USLuaRefusal& refusal) {
      USWarn("{}", refusal.what());  // A script has made the layer its group's ancestor.
    }
  }
  InsertNewLayers(areNew);
  for (const auto& [key, prop] : spare) prop->Retire();
}

// A new layer joins the one behind it, or else the one in front. Then the layers of each partition
// share out their priorities in their new order.
void MOAITileMap::InsertNewLayers(const std::vector<bool>& areNew) {
  const auto first = std::find_if(mLayers.begin(), mLayers.end(),
                                  [](const auto& prop) { return prop->GetPartition(); });
  if (first == mLayers.end()) return;
  const MOAITileMapLayer* neighbour = *first;
  std::map<const MOAIPartition*, std::vector<MOAIProp*>> inserted;
  for (size_t i = 0; i < mLayers.size(); ++i) {
    MOAITileMapLayer& prop = *mLayers[i];
    if (areNew[i]) {
      prop.SetPriority(neighbour->GetPriority());
      neighbour->GetPartition()->InsertProp(prop);
    }
    if (!prop.GetPartition()) continue;
    neighbour = &prop;
    inserted[prop.GetPartition()].push_back(&prop);
  }
  for (const auto& [partition, props] : inserted) {
    std::vector<int64_t> priorities;
    for (const MOAIProp* prop : props) priorities.push_back(prop->GetPriority().value_or(0));
    std::sort(priorities.begin(), priorities.end());
    for (size_t i = 0; i < props.size(); ++i) {
      if (i > 0) priorities[i] = std::max(priorities[i], priorities[i - 1] + 1);
      props[i]->SetPriority(static_cast<int32_t>(std::min<int64_t>(priorities[i], INT32_MAX)));
    }
  }
}

MOAITileMapLayer* MOAITileMap::FindLayer(std::string_view name) const {
  const std::optional<size_t> number = mMap->FindLayer(name);
  return number ? mLayers[*number].Get() : nullptr;
}

std::vector<size_t> MOAITileMap::SelectLayers(LayerName name) const {
  const std::optional<size_t> first = name ? mMap->FindLayer(*name) : 0;
  if (!first) USRefuse("the map has no layer called \"{}\"", tuff::Excerpt(name.value_or("")));
  std::vector<size_t> numbers((name ? mMap->layers[*first].end : mLayers.size()) - *first);
  std::iota(numbers.begin(), numbers.end(), *first);
  std::erase_if(numbers, [&](size_t number) { return !mLayers[number]; });
  return numbers;
}

void MOAITileMap::InsertProps(MOAILayer& layer, LayerName name) {
  for (const size_t number : SelectLayers(name)) layer.InsertProp(*mLayers[number]);
  if (!IsActive()) Start();
}

void MOAITileMap::RemoveProps(LayerName name) {
  for (const size_t number : SelectLayers(name)) {
    MOAITileMapLayer& prop = *mLayers[number];
    if (MOAIPartition* partition = prop.GetPartition()) partition->RemoveProp(prop);
  }
  if (IsDone()) Stop();
}

std::vector<tiled::MapShape> MOAITileMap::FindShapes(LayerName name) const {
  tiled::ShapeFinder finder(*mMap);
  for (const size_t number : SelectLayers(name)) {
    const tiled::MapLayer& layer = mMap->layers[number];
    const MOAIGrid* grid = mLayers[number]->GetGrid();
    if (layer.kind == tiled::LayerKind::Tiles && grid) finder.AddTiles(layer, *grid);
    finder.AddObjects(layer);
  }
  return finder.TakeShapes();
}

bool MOAITileMap::IsDone() {
  return std::none_of(mLayers.begin(), mLayers.end(),
                      [](const auto& prop) { return prop && prop->GetPartition(); });
}

void MOAITileMap::OnUpdate(float step) {
  if (mDeck) mDeck->Advance(step);
}
