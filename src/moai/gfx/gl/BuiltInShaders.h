#pragma once

#include <map>

#include "moai/gfx/ClipTransform.h"
#include "moai/gfx/gl/GlState.h"

namespace tuff {

// The programs behind the shader presets, each variant built at its first use.
class BuiltInShaders {
 public:
  // For vertices in Moai's layout.
  void Use(GlState& state, const DrawSetup& setup);
  // For QuadRecords in uniform block 0.
  void UseForRecords(GlState& state, const Batch& batch) { UseToFit(state, batch, Form::Records); }
  void UseForStaticQuads(GlState& state, const Batch& batch) {
    UseToFit(state, batch, Form::StaticQuads);
  }
  // For a PlacedQuads, whose quads are in uniform block 0 and whose columns are in blocks 1 to 7.
  void UseToPlace(GlState& state, const Batch& batch, const ClipTransform& toClip,
                  const Color& tint, uint32_t firstIndex);

 private:
  enum class Form : uint8_t { Plain, Records, StaticQuads, PlacedQuads };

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
    uint32_t generation = 0;  // Of the context of the last attempt to build it.
    int transform = -1;
    int penColor = -1;
    int firstIndex = -1;
    int halfView = -1;
    int traits = -1;
    glm::ivec2 sentViewSize{0};
    std::array<TextureTraits, kBatchTextures> sentTraits{};
  };

  Program& UseToFit(GlState& state, const Batch& batch, Form form);
  Program& UseVariant(GlState& state, const DrawSetup& setup, Variant variant);
  static Program Build(GlState& state, ShaderPreset preset, Variant variant);

  std::map<std::pair<ShaderPreset, Variant>, Program> mPrograms;
};

}  // namespace tuff
