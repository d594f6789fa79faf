#pragma once

#include <map>

#include "moai/gfx/ClipTransform.h"
#include "moai/gfx/gl/GlState.h"

namespace tuff {

// The programs behind the shader presets, each variant built at its first use.
class BuiltInShaders {
 public:
  // Plain is for vertices in Moai's layout, and Records for QuadRecords in uniform block 0.
  enum class Form : uint8_t { Plain, Records, StaticQuads, PlacedQuads };

  explicit BuiltInShaders(GlState& state) : mState(state) {}

  void Use(const Batch& batch, Form form) { Prepare(batch, form); }
  // For a PlacedQuads, whose quads are in uniform block 0 and whose columns are in blocks 1 to 7.
  void UseToPlace(const Batch& batch, const ClipTransform& toClip, const Color& tint,
                  uint32_t firstIndex);

 private:
  struct Variant {
    ShaderPreset preset;
    Form form;
    // A power of two, and no more than needed, since choosing among them costs time in every pixel.
    size_t samplers = 1;
    bool perPixel = false;  // See QuadFittingGlsl.h.
    bool mixesScissors = false;
    bool mixesBlends = false;
    bool hasOverlay = false;

    // NOLINTNEXTLINE(modernize-use-nullptr): it takes the comparison with 0 for a pointer
    auto operator<=>(const Variant&) const = default;
  };

  struct Program {
    GpuName name;
    uint32_t generation = 0;  // Of the context of the last attempt to build it.
    int transform = -1;
    int penColor = -1;
    int overlay = -1;
    int firstIndex = -1;
    int halfView = -1;
    int traits = -1;
    int scissors = -1;
    int viewOrigin = -1;
    glm::ivec2 sentViewSize{0};
    std::array<TextureTraits, kBatchTextures> sentTraits{};
  };

  Program& Prepare(const Batch& batch, Form form);
  void SendScissors(const Program& program, const Batch& batch) const;
  Program Build(Variant variant);

  GlState& mState;
  std::map<Variant, Program> mPrograms;
};

}  // namespace tuff
