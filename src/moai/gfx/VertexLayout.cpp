#include "moai/gfx/VertexLayout.h"

#include <algorithm>

#include "uslua/USLuaLog.h"

namespace tuff {
namespace {

constexpr int kMaxVertexSize = 2048;
constexpr int kMaxWebGlStride = 255;

int ComponentSize(ComponentType type) {
  if (type == ComponentType::Float) return 4;
  return type == ComponentType::Short || type == ComponentType::UnsignedShort ? 2 : 1;
}

}  // namespace

VertexLayout& VertexLayout::Append(size_t slot, ComponentType type, int components,
                                   bool normalized) {
  if (slot >= kMaxAttributes)
    USRefuse<"vertex.attributeCount", "a vertex has at most {} attributes">(kMaxAttributes);
  if (components < 1 || components > 4) {
    USRefuse<"vertex.componentCount", "an attribute has 1 to 4 components, not {}">(components);
  }
  const int size = vertexSize + components * ComponentSize(type);
  if (size > kMaxVertexSize)
    USRefuse<"vertex.size", "a vertex has at most {} bytes">(kMaxVertexSize);
  attributes[slot] = {vertexSize, type, static_cast<uint8_t>(components), normalized};
  vertexSize = static_cast<uint16_t>(size);
  return *this;
}

AlignedVertices::AlignedVertices(const VertexLayout& packedLayout,
                                 std::span<const std::byte> packed)
    : layout(packedLayout), bytes(packed) {
  const size_t stride = packedLayout.vertexSize;
  const auto isAligned = [&](const VertexAttribute& attribute) {
    return attribute.components == 0 ||
           (attribute.offset | stride) % ComponentSize(attribute.type) == 0;
  };
  if (stride <= kMaxWebGlStride && std::ranges::all_of(layout.attributes, isAligned)) return;

  const auto sizeOf = [](const VertexAttribute& attribute) {
    return attribute.components * ComponentSize(attribute.type);
  };
  layout.vertexSize = 0;
  for (VertexAttribute& attribute : layout.attributes) {
    attribute.offset = layout.vertexSize;
    layout.vertexSize = static_cast<uint16_t>(attribute.offset + (sizeOf(attribute) + 3) / 4 * 4);
  }
  const size_t count = packed.size() / stride;
  mCopy.resize(count * layout.vertexSize);
  for (size_t slot = 0; slot < VertexLayout::kMaxAttributes; ++slot) {
    const VertexAttribute& from = packedLayout.attributes[slot];
    for (size_t vertex = 0; from.components != 0 && vertex < count; ++vertex) {
      std::copy_n(&packed[vertex * stride + from.offset], sizeOf(from),
                  &mCopy[vertex * layout.vertexSize + layout.attributes[slot].offset]);
    }
  }
  bytes = mCopy;
}

uint32_t CheckAttributeSlot(int slot) {
  if (slot < 1 || static_cast<size_t>(slot) > VertexLayout::kMaxAttributes) {
    USRefuse<"vertex.attributeIndex", "attribute index {} is outside 1 to {}",
             USLogId::IndexOutOfRange>(slot, VertexLayout::kMaxAttributes);
  }
  return static_cast<uint32_t>(slot - 1);
}

}  // namespace tuff
