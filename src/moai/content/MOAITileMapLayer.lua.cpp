#include "moai/content/MOAITileMapLayer.h"

#include "moai/content/MapTables.h"

namespace tiled = tuff::tiled;

void MOAITileMapLayer::RegisterLuaClass(USLuaState& state) {
  MOAIProp2D::RegisterLuaClass(state);
  state.RefuseNew();
  USLuaRegister<MOAITileMapStrip>();
}

void MOAITileMapLayer::RegisterLuaFuncs(USLuaState& state) {
  using Self = MOAITileMapLayer&;
  MOAIProp2D::RegisterLuaFuncs(state);
  state.Method(
      "cellToWorld",
      "Returns the centre of a cell of its grid, with the offset that the file gives.",
      [](Self self, int x, int y) {
        return self.GetData().geometry.FindCenterOfScriptCell(x, y) + self.GetData().worldOffset;
      },
      "xTile", "yTile", kUSLuaLeaf);
  state.Method("getKind", R"(Returns "tiles", "objects", "image" or "group".)", [](Self self) {
    constexpr std::array<std::string_view, 4> kNames{"tiles", "objects", "image", "group"};
    return kNames[static_cast<size_t>(self.GetData().kind)];
  });
  state.Method("getName", "Returns its name in the editor.",
               [](Self self) { return self.GetData().name; });
  state.Method(
      "getProperties", "Returns a new table of its properties, and its class.", [](Self self) {
        return std::pair(tiled::PropertyTable{&self.GetData().properties}, self.GetData().type);
      });
  state.Method(
      "getValueAt",
      R"(Returns an IntGrid layer's value at a point and the value's name, or 0 and "".)",
      [](Self self, float x, float y) {
        const tiled::MapLayer& layer = self.GetData();
        if (!layer.values || !self.mValues) return std::pair(uint32_t{0}, std::string());
        const tuff::Cell cell = layer.geometry.FindCell(tuff::Vec2(x, y) - layer.worldOffset);
        const uint32_t value = self.mValues->GetTile(layer.geometry.ToGrid(cell));
        return std::pair(value, std::string(layer.values->GetName(value)));
      },
      "x", "y");
  state.Method<&MOAITileMapLayer::GetValueGrid>(
      "getValueGrid", "Returns the grid of an IntGrid layer's values, or nil.");
  state.Method<&MOAITileMapLayer::SetSortedByY>(
      "setExpandForSort", "Sorts each row of tiles, or each object, among the other props.",
      Opt("expandForSort", false));
  state.Method<&MOAITileMapLayer::SetFont>(
      "setFont", "Sets the font of its text objects; nil is the default font.", Opt("font"));
  state.Method(
      "worldToCell", "Returns the cell of its grid at a point, even one outside the map.",
      [](Self self, float x, float y) {
        return self.GetData().geometry.FindScriptCell(tuff::Vec2(x, y) -
                                                      self.GetData().worldOffset);
      },
      "x", "y", kUSLuaLeaf);
}
