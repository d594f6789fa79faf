#include "moai/content/MOAITileMap.h"

#include <set>

#include "moai/core/Notices.h"
#include "moai/files/FileSystem.h"
#include "moai/scene/MOAILayer.h"

namespace tiled = tuff::tiled;

namespace {

USRef<MOAITexture> MakeMapTexture(tuff::Bitmap bitmap) {
  bitmap.Transform(MOAITexture::kDefaultTransform);
  USRef<MOAITexture> texture = USNew<MOAITexture>();
  texture->SetBitmap(std::move(bitmap));
  return texture;
}

}  // namespace

MOAITileMap::MOAITileMap() : mMap(std::make_shared<tiled::MapData>()) { RTTI_SINGLE(MOAIAction) }

tuff::Status MOAITileMap::Load(const std::string& path) {
  const std::string absolute = tuff::FileSystem::Get().GetAbsoluteFilePath(path);
  const std::vector<MOAITexture*> oldTextures = ListTextures();
  TextureSupply supply;
  for (MOAITexture* texture : oldTextures) supply.old.emplace(texture, texture);
  tiled::WorldData world;
  tuff::Status status = mOrigin.Load(
      *this, [&](const tuff::ContentSource& source) -> tuff::Result<std::vector<std::string>> {
        tuff::Result<tiled::WorldData> read = tiled::ReadWorld(absolute, mChosenLevel, source);
        if (!read) return read.GetFailure();
        world = std::move(*read);
        return world.paths;
      });
  if (!status) return status;

  for (const std::string& note : world.notes) tuff::Notices::Add<"map.note", "{}">(note);
  for (const tuff::ContentOrigin::Image& image : mOrigin.images) {
    supply.ofFiles.push_back(image.texture);
  }
  // A file may have turned from a map into a world, or the reverse.
  if (world.isWorld != mIsWorld) {
    mIsWorld ? ShowLevels({}, supply) : Show({}, supply);
    mIsWorld = world.isWorld;
  }
  if (mIsWorld) {
    ShowLevels(std::move(world.maps), supply);
  } else {
    Show(std::move(world.maps.front()), supply);
  }
  return status;
}

bool MOAITileMap::Reload(const tuff::FileChange& change) {
  return mOrigin.Reload(change, [&](const std::string& path) {
    tuff::Status status = Load(path);
    if (!status) return status;
    const std::vector<USRef<MOAITileMap>> levels(mLevels.begin(), mLevels.end());
    for (const USRef<MOAITileMap>& level : levels) level->InvokeListener(EVENT_RELOAD, level);
    InvokeListener(EVENT_RELOAD, this);
    return status;
  });
}

void MOAITileMap::Show(tiled::MapData map, TextureSupply& supply) {
  std::vector<USRef<MOAITexture>> textures;
  for (tiled::MapImage& image : map.images) {
    USRef<MOAITexture> texture;
    if (image.pixels) {
      USRef<MOAITexture>& made = supply.ofPixels[image.pixels];
      if (!made) made = MakeMapTexture(*image.pixels);
      texture = made;
      image.pixels = nullptr;
    } else {
      texture = supply.ofFiles[image.file];
    }
    // Tiles stay as sharp as the editor shows them, at any zoom. A script's filter survives a
    // reload.
    constexpr auto kNearest = tuff::TextureFilter::Nearest;
    if (image.isSharp && !supply.old.contains(texture)) texture->SetFilter(kNearest, kNearest);
    textures.push_back(texture);
  }
  mMap = std::make_shared<tiled::MapData>(std::move(map));
  mBounds = mMap->GetBounds();
  if (!mDeck) mDeck.Set(*this, USNew<MOAITileMapDeck>());
  mDeck->SetMap(mMap, {textures.begin(), textures.end()});
  ShowLayers();
}

// A level is known by its IID, or else by its name. A new one is shown if the whole world is.
void MOAITileMap::ShowLevels(std::vector<tiled::MapData> maps, TextureSupply& supply) {
  const auto keyOf = [](const tiled::MapData& map) { return map.iid.empty() ? map.name : map.iid; };
  std::multimap<std::string, USRef<MOAITileMap>> spare;
  for (MOAITileMap* level : ListLevels()) spare.emplace(keyOf(*level->mMap), level);
  std::vector<USLuaMember<MOAITileMap>> levels(maps.size());
  for (size_t i = 0; i < maps.size(); ++i) {
    const auto [kept, end] = spare.equal_range(keyOf(maps[i]));
    const bool isNew = kept == end;
    levels[i].Set(*this, isNew ? USNew<MOAITileMap>() : spare.extract(kept).mapped());
    MOAITileMap& level = *levels[i];
    level.mWorld.Set(level, this);
    level.Show(std::move(maps[i]), supply);
    if (isNew && mWholeWorldsPartition) {
      for (MOAITileMapLayer* prop : level.mLayers) mWholeWorldsPartition->InsertProp(*prop);
    }
  }
  mLevels = std::move(levels);
  for (const auto& [key, level] : spare) level->Show({}, supply);

  mMap = mLevels.empty() ? std::make_shared<tiled::MapData>() : mLevels.front()->mMap;
  mDeck.Set(*this, mLevels.empty() ? nullptr : mLevels.front()->GetDeck());
  mBounds = mMap->GetBounds();
  for (const MOAITileMap* level : mLevels) mBounds.Grow(level->mBounds);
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
      USWarn(refusal.Describe());  // A script has made the layer its group's ancestor.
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

std::vector<MOAITileMap*> MOAITileMap::ListLevels() {
  if (!mIsWorld) return {this};
  std::vector<MOAITileMap*> levels(mLevels.begin(), mLevels.end());
  std::erase(levels, nullptr);
  return levels;
}

std::vector<MOAITexture*> MOAITileMap::ListTextures() {
  std::vector<MOAITexture*> textures;
  std::set<MOAITexture*> seen{nullptr};
  for (const MOAITileMap* level : ListLevels()) {
    for (size_t i = 0; level->mDeck && i < level->mMap->images.size(); ++i) {
      MOAITexture* texture = level->mDeck->FindTexture(i);
      if (seen.insert(texture).second) textures.push_back(texture);
    }
  }
  return textures;
}

MOAITileMapLayer* MOAITileMap::FindLayer(std::string_view name) {
  for (const MOAITileMap* level : ListLevels()) {
    if (const std::optional<size_t> number = level->mMap->FindLayer(name)) {
      return level->mLayers[*number];
    }
  }
  return nullptr;
}

std::vector<MOAITileMapLayer*> MOAITileMap::SelectLayers(LayerName name) {
  std::vector<MOAITileMap*> levels = ListLevels();
  std::multimap<int, const MOAITileMap*> byDepth;
  for (const MOAITileMap* level : levels) byDepth.emplace(level->mMap->depth, level);
  std::vector<MOAITileMapLayer*> props;
  for (const auto& [depth, level] : byDepth) {
    const std::optional<size_t> first = name ? level->mMap->FindLayer(*name) : 0;
    if (!first) continue;
    const size_t end = name ? level->mMap->layers[*first].end : level->mLayers.size();
    for (size_t i = *first; i < end; ++i) props.push_back(level->mLayers[i]);
  }
  if (name && props.empty())
    USRefuse<"map.noLayer", "the map has no layer called \"{}\"">(tuff::Excerpt(*name));
  std::erase(props, nullptr);
  return props;
}

void MOAITileMap::InsertProps(MOAILayer& layer, LayerName name) {
  for (MOAITileMapLayer* prop : SelectLayers(name)) {
    layer.InsertProp(*prop);
    if (!name) mWholeWorldsPartition = prop->GetPartition();
  }
  if (!IsActive()) Start();
}

void MOAITileMap::RemoveProps(LayerName name) {
  for (MOAITileMapLayer* prop : SelectLayers(name)) prop->LeavePartition();
  if (!name) mWholeWorldsPartition = nullptr;
  if (IsDone()) Stop();
}

std::vector<tiled::MapShape> MOAITileMap::FindShapes(LayerName name) {
  tiled::ShapeFinder finder;
  for (const MOAITileMapLayer* prop : SelectLayers(name)) {
    const tiled::MapLayer& layer = prop->GetData();
    const MOAIGrid* grid = layer.values ? prop->GetValueGrid() : prop->GetGrid();
    finder.SetMap(prop->GetMap());
    if (layer.kind == tiled::LayerKind::Tiles && grid) finder.AddTiles(layer, *grid);
    finder.AddObjects(layer);
  }
  return finder.TakeShapes();
}

// NOLINTNEXTLINE(misc-no-recursion): a level has no levels
bool MOAITileMap::IsDone() {
  for (MOAITileMap* level : mLevels) {
    if (level && !level->IsDone()) return false;
  }
  return std::none_of(mLayers.begin(), mLayers.end(),
                      [](const auto& prop) { return prop && prop->GetPartition(); });
}

void MOAITileMap::OnUpdate(float step) {
  if (mDeck && !mIsWorld) mDeck->Advance(step);
  // A level that has been started on its own keeps its own time.
  for (MOAITileMap* level : mLevels) {
    if (level && level->mDeck && !level->IsActive()) level->mDeck->Advance(step);
  }
}
