#pragma once

#include <map>
#include <optional>
#include <span>

#include "moai/core/Checksum.h"
#include "moai/core/MOAIContext.h"
#include "moai/gfx/DrawingState.h"
#include "moai/gfx/GpuName.h"
#include "moai/gfx/TextureTraits.h"

namespace tuff {

struct AttributeBinding;
struct Batch;
struct ShaderSource;
struct VertexLayout;
class Bitmap;

// A checksum of all that decides the game's pixels, gathered while this service exists. It sums
// what is sent to the GPU and reads no pixels back, so it is the same with any driver.
//
// What stays on the GPU is summed once, when it is uploaded, and a draw call adds that sum.
class DrawChecksum : public Service<DrawChecksum> {
 public:
  void NoteTexture(uint32_t name, const Bitmap& bitmap);
  void NoteSampling(uint32_t textureName, TextureFilter minify, bool enlargesNearest, bool wraps);
  void NoteDrawnInto(uint32_t textureName);
  void NoteBuffer(uint32_t name, std::span<const std::byte> bytes);
  void NoteProgram(uint32_t name, std::span<const ShaderSource> sources,
                   std::span<const AttributeBinding> attributes);

  void AddClear(const std::optional<Rect>& scissor, const std::optional<Color>& color, bool depth);
  void AddSetup(const Batch& batch);
  void AddLayout(const VertexLayout& layout);
  // Adds the sum that has been noted for that object.
  void AddContent(GpuKind kind, uint32_t name) { sum.Add(mContents[{kind, name}]); }
  void AddBytes(std::span<const std::byte> bytes);
  // For values without padding.
  template <class... T>
  void AddValues(const T&... values) {
    (AddBytes(std::as_bytes(std::span(&values, 1))), ...);
  }

  Checksum sum;

 private:
  std::map<std::pair<GpuKind, uint32_t>, uint32_t> mContents;
  std::map<uint32_t, uint32_t> mSamplings;  // By the texture's name.
};

}  // namespace tuff
