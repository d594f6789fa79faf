#include "moai/content/ContentImages.h"

#include "moai/content/AtlasReader.h"
#include "moai/content/MapReader.h"
#include "moai/files/Path.h"

namespace tuff {

Result<std::vector<std::string>> ListContentImages(
    const std::string& path, std::function<Result<std::string>(const std::string&)> readFile) {
  ContentSource source;
  source.readFile = std::move(readFile);
  // Tiled's maps may end in .json too.
  const bool mayBeAtlas = FoldCase(path).ends_with(".json");
  if (mayBeAtlas) {
    const Result<AtlasData> atlas = ReadAtlas(path, source);
    if (atlas) return std::vector{atlas->image.path};
  }
  const Result<tiled::MapData> map = tiled::ReadMap(path, source);
  if (!map) return map.GetFailure();
  std::vector<std::string> paths;
  for (const ContentImage& image : map->images) {
    if (!image.clearColor) paths.push_back(image.path);
  }
  return paths;
}

}  // namespace tuff
