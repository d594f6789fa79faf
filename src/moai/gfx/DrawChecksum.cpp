#include "moai/gfx/DrawChecksum.h"

#include "moai/files/Crc32.h"
#include "moai/gfx/Batch.h"
#include "moai/gfx/ShaderSource.h"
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

void DrawChecksum::NoteSampling(uint32_t textureName, TextureFilter minify, bool enlargesNearest,
                                bool wraps) {
  mSamplings[textureName] = SumWords(minify, enlargesNearest, wraps);
}

void DrawChecksum::NoteDrawnInto(uint32_t textureName) {
  uint32_t& content = mContents[{GpuKind::Texture, textureName}];
  content = SumWords(content, sum.Get());
}

void DrawChecksum::NoteBuffer(uint32_t name, std::span<const std::byte> bytes) {
  mContents[{GpuKind::Buffer, name}] = Crc32(bytes);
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
  for (const std::optional<Rect>& scissor : batch.scissors) AddValues(scissor.value_or(Rect()));
  if (setup.overlay != 0) AddValues(setup.overlay);
  if (setup.inputs) AddValues(*setup.inputs);
  for (const uint32_t name : std::span(batch.textures.names).first(batch.textures.count)) {
    AddContent(GpuKind::Texture, name);
    sum.Add(mSamplings[name]);
  }
}

void DrawChecksum::AddLayout(const VertexLayout& layout) {
  for (const VertexAttribute& attribute : layout.attributes)
    sum.Add(SumWords(attribute.offset, attribute.type, attribute.components, attribute.normalized));
}

void DrawChecksum::AddBytes(std::span<const std::byte> bytes) { sum.Add(Crc32(bytes)); }

}  // namespace tuff
