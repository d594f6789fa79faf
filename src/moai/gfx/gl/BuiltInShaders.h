#pragma once

#include <map>

#include "moai/gfx/QuadWriter.h"
#include "moai/gfx/gl/GlState.h"

namespace tuff {

// The programs behind the shader presets, each variant built at its first use.
class BuiltInShaders {
 public:
  // The units of two views of the buffer from which quads are placed. From `firstWord` on, one has
  // the columns of a PlacedQuads in their order. From `firstPair` on, the other has its quads, two
  // corners to a texel.
  static constexpr GLint kColumnUnit = 1;
  static constexpr GLint kCornerUnit = 2;
  struct Columns {
    size_t firstWord;
    size_t rows;
    uint32_t firstIndex;
    size_t firstPair;
  };

  void Use(GlState& state, const DrawSetup& setup, bool widensLines);
  // For a layout that WithNeighbours has made.
  void UseForQuads(GlState& state, const Batch& batch);
  void UseToPlace(GlState& state, const Batch& batch, const ClipTransform& toClip,
                  const Color& tint, const Columns& columns);

 private:
  enum class Form : uint8_t { Plain, WideLines, Quads, PlacedQuads };

  struct Variant {
    Form form;
    // A power of two, and no more than needed, since choosing among them costs time in every pixel.
    size_t samplers = 1;
    bool perPixel = false;  // See QuadFittingGlsl.h.

    // NOLINTNEXTLINE(modernize-use-nullptr): it takes the comparison with 0 for a pointer
    auto operator<=>(const Variant&) const = default;
  };

  struct Program {
    GpuName name;
    uint32_t generation = 0;  // Of the context in which it was last built, even in vain.
    GLint transform = -1;
    GLint penColor = -1;
    GLint lineReach = -1;
    GLint columns = -1;
    GLint halfView = -1;
    GLint traits = -1;
    glm::ivec2 sentViewSize{0};
    std::array<TextureTraits, kBatchTextures> sentTraits{};
  };

  Program& UseToFit(GlState& state, const Batch& batch, Form form);
  Program& UseVariant(GlState& state, const DrawSetup& setup, Variant variant);
  static Program Build(GlState& state, ShaderPreset preset, Variant variant);

  std::map<std::pair<ShaderPreset, Variant>, Program> mPrograms;
};

}  // namespace tuff
