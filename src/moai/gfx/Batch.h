#pragma once

#include <array>
#include <vector>

#include "moai/gfx/DrawingState.h"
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
// How many scissor rectangles they choose from. ES 3.0 guarantees 256 vectors of uniforms.
constexpr size_t kBatchScissors = 128;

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

// The part of a DrawingState that primitives must have in common to share a draw call. What cannot
// affect them is left at its default, so that it does not split batches. So is what a Batch lists
// for each quad or run.
struct DrawSetup {
  static DrawSetup Of(const DrawingState& state, BatchKind kind);

  bool ReadsTextures() const { return program != 0 || preset != ShaderPreset::Line; }
  // True if the quads are sent as records, each of which names its own texture, scissor and
  // overlay.
  bool UsesRecords() const {
    return kind == BatchKind::Sprites && program == 0 && IsForSprites(preset);
  }

  BatchKind kind = BatchKind::Sprites;
  ShaderPreset preset = ShaderPreset::Deck2D;
  bool drawsText = false;  // Also true for text with a custom shader.
  bool inPerspective = false;
  RenderState renderState;
  uint32_t program = 0;  // That of a working custom shader, or 0 for the preset.
  uint32_t overlay = 0;  // A Shading's.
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

// A stretch of a batch that needs a draw call of its own, but shares the upload and the state.
struct BatchRun {
  bool isLines = false;
  MOAIShader* shader = nullptr;  // Has the values of the uniforms, if the setup has a program.
  // In vertices; for sprites, in records until their vertices are made.
  uint32_t first = 0;
  uint32_t end = 0;
};

// What is being gathered, apart from USDrawBuffer's own vertices.
struct Batch {
  // Where all quads have one scissor, OpenGL applies it. Otherwise the shader does.
  bool MixesScissors() const { return scissors.size() > 1; }
  std::optional<Rect> GetScissor() const {
    return scissors.size() == 1 ? scissors.front() : setup.scissor;
  }
  MOAIShader* GetShader() const { return runs.empty() ? nullptr : runs.back().shader; }

  DrawSetup setup;
  TextureSet textures;
  std::vector<BatchRun> runs;

  // For records.
  std::vector<std::optional<Rect>> scissors;
  bool mixesBlends = false;
  bool mixesOverlays = false;

  // For BatchKind::Kept: a range of the QuadStore.
  size_t firstKept = 0;
  size_t keptCount = 0;

  // For BatchKind::Custom.
  Primitive primitive = Primitive::Triangles;
  VertexLayout layout;
  std::vector<std::byte> customVertices;
};

}  // namespace tuff
