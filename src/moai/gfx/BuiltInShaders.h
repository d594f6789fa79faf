#pragma once

#include "moai/gfx/GlState.h"
#include "moai/gfx/QuadWriter.h"

namespace tuff {

// The programs behind the shader presets, each built at its first use. A preset has a variant for
// each power of two of textures, since choosing among samplers costs time in every pixel, one that
// widens lines, and one that places quads.
class BuiltInShaders {
 public:
  // The unit of the buffer texture from which quads are placed. From `firstWord` on, it holds the
  // columns of a PlacedQuads in their order, and then the quads.
  static constexpr GLint kColumnUnit = 1;
  struct Columns {
    size_t firstWord;
    size_t rows;
    uint32_t firstIndex;
  };

  void Use(GlState& state, const DrawSetup& setup, size_t textureCount, bool widensLines);
  void UseToPlace(GlState& state, ShaderPreset preset, const ClipTransform& toClip,
                  const Color& tint, const Columns& columns);

 private:
  struct Program {
    GpuName name;
    uint32_t generation = 0;  // Of the context in which it was last built, even in vain.
    GLint transform = -1;
    GLint penColor = -1;
    GLint lineReach = -1;
    GLint columns = -1;
  };

  // A lower variant has two to its power of samplers.
  static constexpr size_t kWideLineVariant = std::bit_width(kBatchTextures);
  static constexpr size_t kPlacingVariant = kWideLineVariant + 1;

  const Program& UseVariant(GlState& state, ShaderPreset preset, size_t variant);
  static Program Build(GlState& state, ShaderPreset preset, size_t variant);

  std::array<std::array<Program, kPlacingVariant + 1>, kShaderPresetCount> mPrograms;
};

}  // namespace tuff
