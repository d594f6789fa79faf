#include "moai/gfx/VertexLayout.h"

#include "uslua/USLuaLog.h"

namespace tuff {
namespace {

// The longest vertex that every driver reads.
constexpr int kMaxVertexSize = 2048;

int ComponentSize(ComponentType type) {
  if (type == ComponentType::Float) return 4;
  return type == ComponentType::Short || type == ComponentType::UnsignedShort ? 2 : 1;
}

}  // namespace

VertexLayout& VertexLayout::Append(size_t slot, ComponentType type, int components,
                                   bool normalized) {
  if (slot >= kMaxAttributes) USRefuse("a vertex has at most {} attributes", kMaxAttributes);
  if (components < 1 || components > 4) {
    USRefuse("an attribute has 1 to 4 components, not {}", components);
  }
  const int size = vertexSize + components * ComponentSize(type);
  if (size > kMaxVertexSize) USRefuse("a vertex has at most {} bytes", kMaxVertexSize);
  attributes[slot] = {vertexSize, type, static_cast<uint8_t>(components), normalized};
  vertexSize = static_cast<uint16_t>(size);
  return *this;
}

uint32_t CheckAttributeSlot(int slot) {
  if (slot < 1 || static_cast<size_t>(slot) > VertexLayout::kMaxAttributes) {
    USRefuse(USLogId::IndexOutOfRange, "attribute index {} is outside 1 to {}", slot,
             VertexLayout::kMaxAttributes);
  }
  return static_cast<uint32_t>(slot - 1);
}

}  // namespace tuff
