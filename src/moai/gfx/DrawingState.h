#pragma once

#include <glm/mat4x4.hpp>
#include <optional>

#include "moai/core/Affine3D.h"
#include "moai/gfx/RenderState.h"
#include "moai/transforms/Shading.h"

class MOAIGfxState;
class MOAIShader;

namespace tuff {

// The values of these two are Moai's constants, apart from Label, which scripts cannot name. It is
// Font for a premultiplied colour.
enum class ShaderPreset : uint8_t { Deck2D, Deck2DTexOnly, Font, Line, Mesh, Label };
enum class Primitive : uint8_t {
  LineLoop = 106,
  LineStrip,
  Lines,
  Points,
  TriangleFan,
  TriangleStrip,
  Triangles,
};

constexpr bool IsForSprites(ShaderPreset preset) {
  return preset <= ShaderPreset::Font || preset == ShaderPreset::Label;
}

constexpr size_t kShaderPresetCount = static_cast<size_t>(ShaderPreset::Label) + 1;

// Strokes are wide lines and points: quads like fills, but never culled. Kept quads are sprites
// that are on the GPU already.
enum class BatchKind : uint8_t { Sprites, Kept, Fills, Strokes, ThinLines, Custom };

// Refuses a number that names no primitive.
TUFF_API Primitive CheckPrimitive(int number);

// A frame buffer to draw into, by OpenGL's names.
struct RenderTarget {
  uint32_t frameBuffer = 0;
  glm::ivec2 size{0};
  uint32_t texture = 0;    // Holds the frame buffer's pixels; 0 for the window.
  bool showsAlpha = true;  // False for a window that nobody grabs.
  // Makes alpha the share of a pixel that is covered, whatever the blend, so that the picture can
  // later be drawn over another.
  bool keepsCoverage = false;
  // A target may be a piece of a larger view, whose pixels viewports and scissors then count.
  std::optional<glm::ivec2> viewSize{};
  glm::ivec2 corner{0};  // Its top left in that view.
};

// What a colour is multiplied by to give it an opacity under that blend.
inline Color FadeFor(RenderState blend, float opacity) {
  return {Vec3(blend.sourceFactor == BlendFactor::SrcAlpha ? 1 : opacity), opacity};
}

// Everything that decides how the next primitive is drawn.
struct DrawingState {
  RenderState renderState;
  ShaderPreset preset = ShaderPreset::Deck2D;  // Used when `shader` is null or broken.
  MOAIShader* shader = nullptr;
  MOAIShader* substitute = nullptr;  // If set, it is used in place of any other shader.
  MOAIGfxState* texture = nullptr;   // Null samples as opaque black.

  // In pixels from the target's top left.
  Rect viewport;
  std::optional<Rect> scissor;

  Affine3D world;
  Affine3D view;
  glm::mat4 projection{1};
  std::optional<Affine3D> uvTransform;

  Color penColor{1};
  Color layerColor{1};
  Shading layerShading;
  Shading shading;        // Includes the layer's.
  Color ambientColor{1};  // Multiplies all colours. It is the layer's, faded by the opacity.
  float penWidth = 1;
  float pointSize = 1;
  float snap = 0;  // Above 0, props are placed on multiples of it.
};

}  // namespace tuff
