#pragma once

#include <filesystem>

#include "driver/Fuzz.h"
#include "moai/files/FileSystem.h"
#include "moai/images/ImageCodecs.h"

namespace tuff::fuzz {

inline void WriteBesideMap(std::string_view name, std::string_view bytes) {
  FileSystem& files = FileSystem::Get();
  Require(files.IsFile(name) || files.WriteFile(name, bytes), "the file is written");
}

// Returns the path of a file with this content and this ending.
inline std::string WriteInputAs(std::string_view bytes, const char* ending) {
  const std::string path = WriteInput(bytes);
  std::filesystem::remove(path + ending);
  std::filesystem::rename(path, path + ending);
  return path + ending;
}

// Loads a map or a world that may use "tiles.png", and calls on all of it.
inline void UseMap(std::string_view path) {
  static const std::string kSheet = EncodePng(Bitmap(16, 16));
  WriteBesideMap("tiles.png", kSheet);
  RunLua(R"(
    local map, problem = MOAITileMap.load((...))
    if not map then return assert(#problem > 0) end
    local layer, isLarge = MOAILayer.new(), false
    map:insertProps(layer)
    map:getProperties()
    map:getObjects()
    map:getTileProperties(1)
    map:getTilesets()
    map:getLevelAt(5, 5)
    map:cellToWorld(map:worldToCell(5, 5))
    for _, prop in ipairs(map:getLayers()) do
      local columns, rows = 0, 0
      if prop:getGrid() then columns, rows = prop:getGrid():getSize() end
      isLarge = isLarge or columns * rows >= 1e4
    end
    for _, prop in ipairs(map:getLayers()) do
      prop:setExpandForSort(not isLarge)
      prop:forceUpdate()
      prop:getValueAt(5, 5)
      if not isLarge then map:getShapes(prop:getName()) end
      -- Box2D aborts on a degenerate shape.
      if not isLarge and map.addBodies then map:addBodies(MOAIBox2DWorld.new(), prop:getName()) end
    end
    map:removeProps()
    if isLarge then collectgarbage() end
  )",
         path);
}

}  // namespace tuff::fuzz
