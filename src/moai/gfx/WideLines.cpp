#include "moai/gfx/WideLines.h"

#include <cstring>
#include <limits>

namespace tuff {
namespace {

// The attributes that the built-in shaders read; the first is the position.
using LineVertex = std::array<Vec4, 3>;

template <class T>
Vec4 ReadComponents(const std::byte* vertex, const VertexAttribute& attribute) {
  Vec4 result(0, 0, 0, 1);
  for (int index = 0; index < attribute.components; ++index) {
    T value;
    std::memcpy(&value, vertex + attribute.offset + index * sizeof(T), sizeof(T));
    result[index] = value;
    if (std::is_integral_v<T> && attribute.normalized) {
      result[index] = std::max(result[index] / std::numeric_limits<T>::max(), -1.f);
    }
  }
  return result;
}

// Gives what a vertex shader would be given.
Vec4 ReadAttribute(const std::byte* vertex, const VertexAttribute& attribute) {
  switch (attribute.type) {
    case ComponentType::Byte:
      return ReadComponents<int8_t>(vertex, attribute);
    case ComponentType::Short:
      return ReadComponents<int16_t>(vertex, attribute);
    case ComponentType::UnsignedByte:
      return ReadComponents<uint8_t>(vertex, attribute);
    case ComponentType::UnsignedShort:
      return ReadComponents<uint16_t>(vertex, attribute);
    default:
      return ReadComponents<float>(vertex, attribute);
  }
}

}  // namespace

Batch WidenLines(const Batch& lines, const VertexLayout& layout,
                 std::span<const std::byte> vertices, std::span<const uint32_t> indices,
                 size_t count) {
  Batch triangles;
  triangles.setup = lines.setup;
  triangles.setup.renderState.cullMode = CullMode::None;
  triangles.textures = lines.textures;
  for (size_t slot = 0; slot < LineVertex().size(); ++slot) {
    triangles.layout.Append(slot, ComponentType::Float, 4);
  }
  glm::mat4 toClip(1);
  if (std::optional<AutomaticInputs>& inputs = triangles.setup.inputs) {
    toClip = inputs->projection * inputs->view * inputs->world;
    inputs = AutomaticInputs{.penColor = inputs->penColor};
  }

  const size_t lastVertex = vertices.size() / layout.vertexSize - 1;
  const auto read = [&](size_t element) {
    const size_t index = indices.empty() ? element : std::min<size_t>(indices[element], lastVertex);
    const std::byte* vertex = &vertices[index * layout.vertexSize];
    return LineVertex{toClip * ReadAttribute(vertex, layout.attributes[0]),
                      ReadAttribute(vertex, layout.attributes[1]),
                      ReadAttribute(vertex, layout.attributes[2])};
  };
  const Vec2 reach = GetReach(lines.setup.penWidth, lines.setup.viewport);
  const auto addSegment = [&](const LineVertex& from, const LineVertex& to) {
    const auto corners =
        WidenSegment(std::bit_cast<Float4>(from[0]), std::bit_cast<Float4>(to[0]), reach);
    if (!corners) return;
    for (const size_t corner : kQuadCorners) {
      LineVertex vertex = corner == 0 || corner == 3 ? from : to;
      vertex[0] = std::bit_cast<Vec4>((*corners)[corner]);
      const auto bytes = std::as_bytes(std::span(vertex));
      triangles.customVertices.insert(triangles.customVertices.end(), bytes.begin(), bytes.end());
    }
  };
  const size_t step = lines.primitive == Primitive::Lines ? 2 : 1;
  for (size_t end = 1; end < count; end += step) addSegment(read(end - 1), read(end));
  if (lines.primitive == Primitive::LineLoop && count > 1) addSegment(read(count - 1), read(0));
  return triangles;
}

}  // namespace tuff
