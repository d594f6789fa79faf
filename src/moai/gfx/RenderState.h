#pragma once

#include <bit>
#include <cstdint>

#include "platform/Export.h"

class USLuaState;

namespace tuff {

// The values of these enums are Moai's constants, not OpenGL's.
enum class BlendMode : uint8_t { Normal, Add, Multiply };
enum class BlendFactor : uint8_t {
  DstAlpha,
  DstColor,
  One,
  OneMinusDstAlpha,
  OneMinusDstColor,
  OneMinusSrcAlpha,
  OneMinusSrcColor,
  SrcAlpha,
  SrcAlphaSaturate,
  SrcColor,
  Zero,
};
enum class BlendEquation : uint8_t { Add = 11, ReverseSubtract = 14, Subtract = 15 };
enum class CullMode : uint8_t { None = 0, All = 27, Back = 28, Front = 29 };
enum class DepthTest : uint8_t {
  Disable = 0,
  Always = 30,
  Equal,
  Less,
  LessEqual,
  GreaterEqual,
  Greater,
  Never,
  NotEqual,
};

// The blend, cull and depth settings, in four bytes so that props can compare it cheaply.
struct alignas(4) RenderState {
  // Not an aggregate, because GCC 12 cannot initialise these bit-fields from `{}`.
  constexpr RenderState() = default;

  BlendFactor sourceFactor : 4 = BlendFactor::One;
  BlendFactor destinationFactor : 4 = BlendFactor::OneMinusSrcAlpha;
  BlendEquation blendEquation = BlendEquation::Add;
  CullMode cullMode = CullMode::None;
  DepthTest depthTest : 7 = DepthTest::Disable;
  bool depthMask : 1 = true;

  // These take a script's numbers, and refuse one that is no such constant.
  TUFF_API void SetBlendFactors(int source, int destination);
  TUFF_API void SetBlendEquation(int equation);
  TUFF_API void SetCullMode(int mode);
  TUFF_API void SetDepthTest(int test);
  // Also resets the equation. An unknown mode leaves the factors as they are.
  TUFF_API void SetBlendMode(int mode);

  // Whether an opaque pixel stays opaque, whatever is drawn over it.
  bool KeepsOpaque() const {
    return blendEquation == BlendEquation::Add &&
           (destinationFactor == BlendFactor::One ||
            (destinationFactor == BlendFactor::OneMinusSrcAlpha &&
             sourceFactor == BlendFactor::One));
  }

  bool ReadsTargetsAlpha() const {
    const auto reads = [](BlendFactor factor) {
      return factor == BlendFactor::DstAlpha || factor == BlendFactor::OneMinusDstAlpha ||
             factor == BlendFactor::SrcAlphaSaturate;
    };
    return reads(sourceFactor) || reads(destinationFactor);
  }

  // For a prop that is partly transparent: a blend that would replace the target lets it through.
  RenderState Faded() const {
    RenderState faded = *this;
    if (destinationFactor == BlendFactor::Zero)
      faded.destinationFactor = BlendFactor::OneMinusSrcAlpha;
    return faded;
  }

  void CopyBlending(RenderState from) {
    sourceFactor = from.sourceFactor;
    destinationFactor = from.destinationFactor;
    blendEquation = from.blendEquation;
  }

  // Adds BLEND_*, CULL_*, DEPTH_TEST_* and the GL_* blend constants to a class table.
  TUFF_API static void RegisterConstants(USLuaState& state);

  bool operator==(const RenderState& other) const {
    return std::bit_cast<uint32_t>(*this) == std::bit_cast<uint32_t>(other);
  }
};

}  // namespace tuff
