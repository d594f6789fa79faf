#include "driver/Fuzz.h"
#include "moai/files/FileSystem.h"
#include "moai/images/ImageCodecs.h"

TUFF_FUZZ_TARGET(map) {
  static const tuff::Status kSheet =
      tuff::FileSystem::Get().WriteFile("tiles.png", tuff::EncodePng(tuff::Bitmap(16, 16)));
  tuff::fuzz::Require(static_cast<bool>(kSheet), "the sheet is written");
  tuff::fuzz::WriteInput(bytes);
  tuff::fuzz::RunLua(R"(
    local map, problem = MOAITileMap.load("input")
    if not map then return assert(#problem > 0) end
    local columns, rows = map:getSize()
    local layer = MOAILayer.new()
    map:insertProps(layer)
    map:getProperties()
    map:getObjects()
    map:getTileProperties(1)
    map:cellToWorld(map:worldToCell(5, 5))
    for _, prop in ipairs(map:getLayers()) do
      prop:forceUpdate()
      if columns * rows < 1e4 then map:getShapes(prop:getName()) end
      -- Box2D aborts on a degenerate shape.
      if columns * rows < 1e4 and map.addBodies then map:addBodies(MOAIBox2DWorld.new(), prop:getName()) end
    end
    map:removeProps()
    if columns * rows >= 1e4 then collectgarbage() end
  )",
                     bytes);
}
