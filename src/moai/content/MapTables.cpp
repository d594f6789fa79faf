#include "moai/content/MapTables.h"

#include "uslua/uslua.h"

namespace tuff::tiled {
namespace {

// NOLINTBEGIN(misc-no-recursion): as deep as the parsers allow
void PushPropertyValue(lua_State* L, const SjsonValue& value);

void PushPropertyItems(lua_State* L, const Properties& items, bool isArray) {
  USLuaReserveStack(L, 3);
  lua_newtable(L);
  int position = 0;
  for (const SjsonValue& item : items) {
    isArray ? USLuaPush(L, ++position) : USLuaPush(L, item.key);
    PushPropertyValue(L, item);
    lua_rawset(L, -3);
  }
}

void PushPropertyValue(lua_State* L, const SjsonValue& value) {
  using Kind = SjsonValue::Kind;
  switch (value.kind) {
    case Kind::Null:
      return lua_pushnil(L);
    case Kind::Boolean:
      return lua_pushboolean(L, value.number != 0 ? 1 : 0);
    case Kind::Number:
      return lua_pushnumber(L, value.number);
    case Kind::String:
      return lua_pushlstring(L, value.text.data(), value.text.size());
    case Kind::Array:
    case Kind::Object:
      return PushPropertyItems(L, value.items, value.kind == Kind::Array);
  }
}
// NOLINTEND(misc-no-recursion)

// As x, y, x, y, ..., the form that MOAIDraw and the physics classes take.
std::vector<float> FlattenPoints(const std::vector<Vec2>& points, const Affine3D& matrix = {}) {
  std::vector<float> numbers;
  for (const Vec2 point : points) {
    const Vec2 placed = matrix.TransformPoint(point);
    numbers.insert(numbers.end(), {placed.x, placed.y});
  }
  return numbers;
}

void SetObjectId(const USLuaState& state, const MapObject& object) {
  if (object.entity) return state.SetField(-1, "id", object.entity->iid);
  state.SetField(-1, "id", object.id);
}

}  // namespace
}  // namespace tuff::tiled

int USLuaPusher<tuff::tiled::PropertyTable>::Push(lua_State* L, tuff::tiled::PropertyTable table) {
  tuff::tiled::PushPropertyItems(L, *table.properties, false);
  return 1;
}

int USLuaPusher<tuff::tiled::ObjectTable>::Push(lua_State* L, tuff::tiled::ObjectTable table) {
  using tuff::tiled::ObjectShape;
  constexpr std::array<std::string_view, 8> kShapes{"rect",    "ellipse",  "capsule", "point",
                                                    "polygon", "polyline", "tile",    "text"};
  const tuff::tiled::MapObject& object = *table.object;
  const tuff::Affine3D placement = table.layer->PlaceInWorld(object.placement);
  const USLuaState state(L);
  lua_newtable(L);
  tuff::tiled::SetObjectId(state, object);
  state.SetField(-1, "name", object.name);
  state.SetField(-1, "class", object.type);
  state.SetField(-1, "layer", table.layer->name);
  state.SetField(-1, "shape", kShapes[static_cast<size_t>(object.shape)]);
  state.SetField(-1, "x", placement.origin.x);
  state.SetField(-1, "y", placement.origin.y);
  state.SetField(-1, "width", object.size.x);
  state.SetField(-1, "height", object.size.y);
  state.SetField(-1, "rotation", object.rotation);
  state.SetField(-1, "visible", object.visible);
  state.SetField(-1, "properties", tuff::tiled::PropertyTable{&object.properties});
  if (!table.layer->level.empty()) state.SetField(-1, "level", table.layer->level);
  if (object.index != 0) state.SetField(-1, "index", object.index);
  if (object.text) state.SetField(-1, "text", object.text->text);
  if (object.entity) {
    const tuff::Vec2 pivot = object.entity->pivot + table.layer->worldOffset;
    state.SetField(-1, "pivotX", pivot.x);
    state.SetField(-1, "pivotY", pivot.y);
    state.SetField(-1, "tags", object.entity->tags);
  }
  if (object.shape == ObjectShape::Polygon || object.shape == ObjectShape::Polyline) {
    state.SetField(-1, "points", tuff::tiled::FlattenPoints(object.points, placement));
  }
  return 1;
}

int USLuaPusher<tuff::tiled::TilesetTable>::Push(lua_State* L, tuff::tiled::TilesetTable table) {
  const tuff::tiled::Tileset& tileset = *table.tileset;
  const USLuaState state(L);
  lua_newtable(L);
  state.SetField(-1, "name", tileset.name);
  state.SetField(-1, "class", tileset.type);
  state.SetField(-1, "firstIndex", tileset.firstGid);
  state.SetField(-1, "lastIndex", tileset.firstGid + tileset.idCount - 1);
  state.SetField(-1, "properties", tuff::tiled::PropertyTable{&tileset.properties});
  return 1;
}

int USLuaPusher<tuff::tiled::MapShape>::Push(lua_State* L, const tuff::tiled::MapShape& shape) {
  constexpr std::array<std::string_view, 4> kForms{"outline", "polygon", "polyline", "circle"};
  const USLuaState state(L);
  lua_newtable(L);
  state.SetField(-1, "shape", kForms[static_cast<size_t>(shape.form)]);
  state.SetField(-1, "class", shape.material.type);
  state.SetField(-1, "sensor", shape.material.isSensor);
  if (shape.material.friction) state.SetField(-1, "friction", *shape.material.friction);
  if (shape.material.restitution) state.SetField(-1, "restitution", *shape.material.restitution);
  if (shape.object) tuff::tiled::SetObjectId(state, *shape.object);
  if (shape.form == tuff::tiled::MapShape::Form::Circle) {
    state.SetField(-1, "x", shape.points.front().x);
    state.SetField(-1, "y", shape.points.front().y);
    state.SetField(-1, "radius", shape.radius);
  } else {
    state.SetField(-1, "points", tuff::tiled::FlattenPoints(shape.points));
  }
  return 1;
}
