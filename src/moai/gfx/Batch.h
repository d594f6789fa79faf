#pragma once

#include <array>
#include <vector>

#include "moai/gfx/DrawState.h"
#include "moai/gfx/TextureTraits.h"
#include "moai/gfx/VertexLayout.h"

namespace tuff {

// The records of a full batch are 64 KiB, which is the usual limit of a uniform block.
constexpr size_t kBatchQuads = 1024;
// The corners of a quad's two triangles.
constexpr std::array<size_t, 6> kQuadCorners{0, 3, 2, 0, 2, 1};
// OpenGL 3.3 and ES 3.0 guarantee 16.
constexpr size_t kTextureUnits = 16;
// How many textures the built-in shaders choose from in one draw call.
constexpr size_t kBatchTextures = 8;

// What a shader's automatic uniforms are made from.
struct AutomaticInputs {
  // Flags for the inputs that a shader reads.
  static constexpr uint8_t kWorld = 1;
  static constexpr uint8_t kCamera = 2;
  static constexpr uint8_t kPen = 4;

  glm::mat4 world{1};
  glm::mat4 view{1};
  glm::mat4 projection{1};
  Color penColor{1};

  bool operator==(const AutomaticInputs&) const = default;
};

// The part of a DrawState that primitives must have in common to share a draw call. What cannot
// affect them is left at its default, so that it does not split batches.
struct DrawSetup {
  static DrawSetup Of(const DrawState& state, BatchKind kind);

  bool ReadsTextures() const { return shader || preset != ShaderPreset::Line; }
  // True if the quads are sent as records, each of which names its own texture.
  bool MixesTextures() const {
    return kind == BatchKind::Sprites && !shader && IsForSprites(preset);
  }

  BatchKind kind = BatchKind::Sprites;
  ShaderPreset preset = ShaderPreset::Deck2D;
  bool drawsText = false;  // Also true for text with a custom shader.
  bool inPerspective = false;
  RenderState renderState;
  MOAIShader* shader = nullptr;  // A working custom one, or null for the preset.
  Rect viewport;
  std::optional<Rect> scissor;
  std::optional<AutomaticInputs> inputs;

  // For BatchKind::Custom.
  float penWidth = 1;
  float pointSize = 1;

  bool operator==(const DrawSetup&) const = default;
};

// OpenGL's names, by texture unit. Zero samples as opaque black.
struct TextureSet {
  // Uploads what `texture` needs, and puts the default texture in place of an empty one.
  static TextureSet Of(MOAIGfxState* texture, size_t maxUnits, bool asFontPages);

  bool HasMipmaps() const;

  std::array<uint32_t, kTextureUnits> names{};
  std::array<TextureTraits, kBatchTextures> traits{};  // Of the first units.
  size_t count = 0;

  bool operator==(const TextureSet&) const = default;
};

// The draw call being gathered, apart from USDrawBuffer's own vertices.
struct Batch {
  DrawSetup setup;
  TextureSet textures;

  // For BatchKind::Custom.
  Primitive primitive = Primitive::Triangles;
  VertexLayout layout;
  std::vector<std::byte> customVertices;
};

}  // namespace tuff
