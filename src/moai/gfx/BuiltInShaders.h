#pragma once

#include "moai/gfx/GlState.h"

namespace tuff {

// The programs behind the shader presets, each built at its first use. A preset has a variant for
// each power of two of textures, since choosing among samplers costs time in every pixel, and one
// that widens lines.
class BuiltInShaders {
 public:
  void Use(GlState& state, const DrawSetup& setup, size_t textureCount, bool widensLines);

 private:
  struct Program {
    GpuName name;
    uint32_t generation = 0;  // Of the context in which it was last built, even in vain.
    GLint transform = -1;
    GLint penColor = -1;
    GLint lineReach = -1;
  };

  static constexpr size_t kWideLineVariant = std::bit_width(kBatchTextures);

  static Program Build(GlState& state, ShaderPreset preset, size_t samplers, bool widensLines);

  std::array<std::array<Program, kWideLineVariant + 1>, kShaderPresetCount> mPrograms;
};

}  // namespace tuff
