#include "moai/gfx/DrawChecksum.h"

#include "moai/files/Crc32.h"
#include "moai/gfx/Batch.h"
#include "moai/gfx/QuadWriter.h"
#include "moai/gfx/gl/ShaderProgram.h"
#include "moai/images/Bitmap.h"

namespace tuff {
namespace {

template <class... T>
uint32_t SumWords(T... words) {
  Checksum sum;
  (sum.Add(static_cast<uint32_t>(words)), ...);
  return sum.Get();
}

}  // namespace

void DrawChecksum::NoteTexture(uint32_t name, const Bitmap& bitmap) {
  const uint32_t pixels = Crc32(std::as_bytes(std::span(bitmap.GetData(), bitmap.GetByteCount())));
  mContents[{GpuKind::Texture, name}] =
      SumWords(bitmap.GetWidth(), bitmap.GetFormat(), bitmap.IsGrey(), pixels);
}

void DrawChecksum::NoteSampling(uint32_t textureName, int minify, int magnify, int wrap) {
  mSamplings[textureName] = SumWords(minify, magnify, wrap);
}

void DrawChecksum::NoteDrawnInto(uint32_t textureName) {
  uint32_t& content = mContents[{GpuKind::Texture, textureName}];
  content = SumWords(content, sum.Get());
}

void DrawChecksum::NoteBuffer(uint32_t name, std::span<const std::byte> bytes) {
  mContents[{GpuKind::Buffer, name}] = Crc32(bytes);
}

void DrawChecksum::NoteQuads(uint32_t bufferName, size_t first,
                             std::span<const TexturedQuad> quads) {
  std::vector<uint32_t>& sums = mQuads[bufferName];
  sums.resize(std::max(sums.size(), first + quads.size()));
  for (size_t index = 0; index < quads.size(); ++index)
    sums[first + index] = Crc32(std::as_bytes(quads.subspan(index, 1)));
}

void DrawChecksum::NoteProgram(uint32_t name, std::span<const ShaderSource> sources,
                               std::span<const AttributeBinding> attributes) {
  uint32_t content = 0;
  for (const ShaderSource& source : sources) content = SumWords(content, Crc32(source.text));
  for (const AttributeBinding& attribute : attributes)
    content = SumWords(content, attribute.slot, Crc32(attribute.name));
  mContents[{GpuKind::Program, name}] = content;
}

void DrawChecksum::AddClear(const std::optional<Rect>& scissor, const std::optional<Color>& color,
                            bool depth) {
  if (scissor) AddValues(*scissor);
  if (color) AddValues(*color);
  AddValues(depth);
}

void DrawChecksum::AddSetup(const Batch& batch) {
  const DrawSetup& setup = batch.setup;
  AddValues(setup.preset, setup.drawsText, setup.renderState, setup.viewport, setup.penWidth,
            setup.pointSize);
  if (setup.scissor) AddValues(*setup.scissor);
  if (setup.inputs) AddValues(*setup.inputs);
  for (const uint32_t name : std::span(batch.textures.names).first(batch.textures.count)) {
    AddContent(GpuKind::Texture, name);
    sum.Add(mSamplings[name]);
  }
}

void DrawChecksum::AddVertices(std::span<const BatchVertex> vertices, bool areTextured) {
  if (areTextured) return AddBytes(std::as_bytes(vertices));
  // Shapes leave the other fields unset.
  for (const BatchVertex& vertex : vertices) {
    for (int axis = 0; axis < 4; ++axis) sum.Add(vertex.position[axis]);
    sum.Add(vertex.color);
  }
}

void DrawChecksum::AddLayout(const VertexLayout& layout) {
  for (const VertexAttribute& attribute : layout.attributes)
    sum.Add(SumWords(attribute.offset, attribute.type, attribute.components, attribute.normalized));
}

void DrawChecksum::AddQuads(uint32_t bufferName, size_t first, size_t count) {
  const std::vector<uint32_t>& sums = mQuads[bufferName];
  if (first + count <= sums.size()) AddBytes(std::as_bytes(std::span(sums).subspan(first, count)));
}

void DrawChecksum::AddBytes(std::span<const std::byte> bytes) { sum.Add(Crc32(bytes)); }

}  // namespace tuff
