#include "moai/gfx/MOAIVertexFormat.h"

using tuff::ComponentType;

namespace {

constexpr std::pair<const char*, ComponentType> kComponentTypes[] = {
    {"GL_BYTE", ComponentType::Byte},
    {"GL_FLOAT", ComponentType::Float},
    {"GL_SHORT", ComponentType::Short},
    {"GL_UNSIGNED_BYTE", ComponentType::UnsignedByte},
    {"GL_UNSIGNED_SHORT", ComponentType::UnsignedShort}};

ComponentType CheckComponentType(int number) {
  for (const auto& [name, type] : kComponentTypes) {
    if (number == static_cast<int>(type)) return type;
  }
  USRefuse<"vertex.componentType", "{} is not a component type, such as MOAIVertexFormat.GL_FLOAT">(
      number);
}

}  // namespace

MOAIVertexFormat::MOAIVertexFormat() { RTTI_SINGLE(USLuaObject) }

void MOAIVertexFormat::RegisterLuaClass(USLuaState& state) {
  for (const auto& [name, type] : kComponentTypes) state.Constant(name, type);
}

void MOAIVertexFormat::RegisterLuaFuncs(USLuaState& state) {
  state.Method(
      "getVertexSize", "Returns the size of one vertex in bytes.",
      [](MOAIVertexFormat& self) { return self.GetLayout().vertexSize; }, kUSLuaLeaf);
  state.Method<&MOAIVertexFormat::DeclareAttribute>(
      "declareAttribute", "Appends an attribute of any kind.", "index", "type", "size",
      Opt("normalized", false), kUSLuaLeaf);
  state.Method<&MOAIVertexFormat::DeclareCoord>(
      "declareCoord", "Appends the position, from which bounds are computed.", "index", "type",
      "size", kUSLuaLeaf);
  state.Method(
      "declareColor", "Appends a colour of four components; integers are scaled to 0 to 1.",
      [](MOAIVertexFormat& self, int slot, int type) {
        self.DeclareAttribute(slot, type, 4, true);
      },
      "index", "type", kUSLuaLeaf);
  state.Method(
      "declareNormal", "Appends a normal of three components.",
      [](MOAIVertexFormat& self, int slot, int type) {
        self.DeclareAttribute(slot, type, 3, false);
      },
      "index", "type", kUSLuaLeaf);
  state.Method(
      "declareUV", "Appends a texture coordinate.",
      [](MOAIVertexFormat& self, int slot, int type, int size) {
        self.DeclareAttribute(slot, type, size, false);
      },
      "index", "type", "size", kUSLuaLeaf);
}

void MOAIVertexFormat::DeclareAttribute(int slot, int type, int components, bool normalized) {
  mLayout.Append(tuff::CheckAttributeSlot(slot), CheckComponentType(type), components, normalized);
}

void MOAIVertexFormat::DeclareCoord(int slot, int type, int components) {
  DeclareAttribute(slot, type, components, false);
  mCoord = mLayout.attributes[tuff::CheckAttributeSlot(slot)];
}
