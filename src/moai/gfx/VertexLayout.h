#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "platform/Export.h"

namespace tuff {

// The values are Moai's constants.
enum class ComponentType : uint8_t {
  Byte = 159,
  Float = 161,
  Short = 163,
  UnsignedByte = 164,
  UnsignedShort = 166,
};

struct VertexAttribute {
  uint16_t offset = 0;
  ComponentType type = ComponentType::Float;
  uint8_t components = 0;  // Zero if the slot is unused.
  bool normalized = false;

  bool operator==(const VertexAttribute&) const = default;
};

// The bytes of one vertex, by shader attribute slot.
struct TUFF_API VertexLayout {
  static constexpr size_t kMaxAttributes = 16;

  // Adds an attribute after the earlier ones, with no padding. The slot counts from 0. Refuses
  // what OpenGL could not read.
  VertexLayout& Append(size_t slot, ComponentType type, int components, bool normalized = false);

  std::array<VertexAttribute, kMaxAttributes> attributes;
  uint16_t vertexSize = 0;

  bool operator==(const VertexLayout&) const = default;
};

// Vertices as WebGL needs them: each component aligned to its size, and a stride below 256. They
// are copied only if they need padding.
struct TUFF_API AlignedVertices {
  AlignedVertices(const VertexLayout& packedLayout, std::span<const std::byte> packed);
  AlignedVertices(const AlignedVertices&) = delete;

  VertexLayout layout;
  std::span<const std::byte> bytes;

 private:
  std::vector<std::byte> mCopy;
};

// Converts a script's slot, which counts from 1, to count from 0. Refuses one out of range.
TUFF_API uint32_t CheckAttributeSlot(int slot);

}  // namespace tuff
