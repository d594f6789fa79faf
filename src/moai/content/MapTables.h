#pragma once

#include "moai/content/MapShapes.h"

// The plain tables in which scripts get a map's data. Each refers to the data until it is pushed.
namespace tuff::tiled {

struct PropertyTable {
  const Properties* properties;
};

struct ObjectTable {
  const MapLayer* layer;
  const MapObject* object;
};

struct TilesetTable {
  const Tileset* tileset;
};

}  // namespace tuff::tiled

template <>
struct USLuaPusher<tuff::tiled::PropertyTable> {
  static constexpr USLuaType kType = USLuaType::Named("table");
  static int Push(lua_State* L, tuff::tiled::PropertyTable table);
};

template <>
struct USLuaPusher<tuff::tiled::ObjectTable> {
  static constexpr USLuaType kType = USLuaType::Named("table");
  static int Push(lua_State* L, tuff::tiled::ObjectTable table);
};

template <>
struct USLuaPusher<tuff::tiled::TilesetTable> {
  static constexpr USLuaType kType = USLuaType::Named("table");
  static int Push(lua_State* L, tuff::tiled::TilesetTable table);
};

template <>
struct USLuaPusher<tuff::tiled::MapShape> {
  static constexpr USLuaType kType = USLuaType::Named("table");
  static int Push(lua_State* L, const tuff::tiled::MapShape& shape);
};
