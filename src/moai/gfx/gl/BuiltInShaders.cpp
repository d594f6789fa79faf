#include "moai/gfx/gl/BuiltInShaders.h"

#include <numeric>

#include "moai/gfx/QuadFitting.h"
#include "moai/gfx/QuadWriter.h"
#include "moai/gfx/gl/BuiltInGlsl.h"
#include "moai/gfx/gl/Gl.h"
#include "moai/gfx/gl/GlslTranslator.h"
#include "moai/gfx/gl/OverlayGlsl.h"
#include "moai/gfx/gl/QuadFittingGlsl.h"
#include "moai/gfx/gl/ShaderProgram.h"

namespace tuff {
namespace {

// By ShaderPreset.
constexpr std::string_view kPresetMacros[] = {"DECK2D", "TEX_ONLY", "FONT",
                                              "LINE",   "MESH",     "LABEL"};

constexpr GLuint kMostBlocks = 8;

bool IsLlvmpipe() {
  const auto* renderer = reinterpret_cast<const char*>(Gl().GetString(GL_RENDERER));
  return renderer && std::string_view(renderer).starts_with("llvmpipe");
}

std::string FittingMacros(bool perPixel) {
  return fmt::format(
      "#define QUADS\n{}#define SLACK {}\n#define HALF {}\n#define NEAREST_WHEN_ENLARGED {}\n"
      "#define MIPMAPPED {}\n#define PADDED {}\n#define HAS_EXTENSION {}u\n#define IS_EXTENSION "
      "{}u\n"
      "#define BLOCK_ROWS {}\n",
      perPixel ? "#define PER_PIXEL\n" : "", kFittingSlack, kFittingHalf,
      TextureTraits::kNearestWhenEnlarged, TextureTraits::kMipmapped, TextureTraits::kPadded,
      QuadRecord::kHasExtension, QuadRecord::kIsExtension,
      GlContext::Get().GetBlockSize() / sizeof(Vec4));
}

std::string MixingMacros(bool mixesScissors, bool mixesBlends, bool hasOverlay) {
  const std::string scissors = fmt::format("#define SCISSORS {}\n#define SCISSOR_SHIFT {}\n",
                                           kBatchScissors, QuadRecord::kScissorShift);
  const std::string blends = fmt::format("#define ADDS {}u\n#define ADDS_BY_ALPHA {}u\n",
                                         QuadRecord::kAdds, QuadRecord::kAddsByAlpha);
  return (mixesScissors ? scissors : "") + (mixesBlends ? blends : "") +
         (hasOverlay ? "#define OVERLAY\n" : "");
}

}  // namespace

void BuiltInShaders::UseToPlace(const Batch& batch, const ClipTransform& toClip, const Color& tint,
                                uint32_t firstIndex) {
  const Program& program = Prepare(batch, Form::PlacedQuads);
  const GlFunctions& gl = Gl();
  gl.UniformMatrix4fv(program.transform, 1, GL_FALSE,
                      std::bit_cast<std::array<float, 16>>(toClip).data());
  gl.Uniform4fv(program.penColor, 1, &tint.x);
  gl.Uniform1ui(program.firstIndex, firstIndex);
}

BuiltInShaders::Program& BuiltInShaders::Prepare(const Batch& batch, Form form) {
  const TextureSet& textures = batch.textures;
  Variant variant{batch.setup.preset, form};
  if (form != Form::Plain) {
    variant.samplers = std::bit_ceil(textures.count);
    variant.perPixel = batch.setup.inPerspective || textures.HasMipmaps();
    variant.mixesScissors = batch.MixesScissors();
    variant.mixesBlends = batch.mixesBlends;
  }
  variant.hasOverlay = batch.mixesOverlays || batch.setup.overlay != 0;
  Program& program = mPrograms[variant];
  if (program.generation != GlContext::Get().GetGeneration()) program = Build(variant);
  mState.UseProgram(program.name.Get());
  if (const auto& inputs = batch.setup.inputs) {
    const glm::mat4 transform = inputs->projection * inputs->view * inputs->world;
    Gl().UniformMatrix4fv(program.transform, 1, GL_FALSE, &transform[0].x);
    Gl().Uniform4fv(program.penColor, 1, &inputs->penColor.x);
  }
  if (variant.hasOverlay) {
    const Color overlay = UnpackColor(batch.setup.overlay);
    Gl().Uniform4fv(program.overlay, 1, &overlay.x);
  }
  if (form == Form::Plain) return program;

  const glm::ivec2 viewSize = SizeInPixels(batch.setup.viewport);
  if (std::exchange(program.sentViewSize, viewSize) != viewSize) {
    const Vec2 half = Vec2(viewSize) / 2.f;
    Gl().Uniform2fv(program.halfView, 1, &half.x);
  }
  if (std::exchange(program.sentTraits, textures.traits) != textures.traits) {
    Gl().Uniform3iv(program.traits, static_cast<GLsizei>(variant.samplers),
                    std::bit_cast<std::array<GLint, 3 * kBatchTextures>>(textures.traits).data());
  }
  if (variant.mixesScissors) SendScissors(program, batch);
  return program;
}

void BuiltInShaders::SendScissors(const Program& program, const Batch& batch) const {
  const glm::ivec4 view = mState.ToPixels(batch.setup.viewport);
  const Vec2 origin(view.x, view.y);
  std::array<Vec4, kBatchScissors> corners;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  std::ranges::transform(batch.scissors, corners.begin(), [&](const std::optional<Rect>& scissor) {
    const glm::ivec4 pixels = scissor ? mState.ToPixels(*scissor) : view;
    return Vec4(pixels.x, pixels.y, pixels.x + pixels.z, pixels.y + pixels.w);
  });
  Gl().Uniform2fv(program.viewOrigin, 1, &origin.x);
  Gl().Uniform4fv(program.scissors, static_cast<GLsizei>(batch.scissors.size()), &corners[0].x);
}

BuiltInShaders::Program BuiltInShaders::Build(Variant variant) {
  const bool fits = variant.form != Form::Plain;
  const auto sourceOf = [&](ShaderStage stage, std::initializer_list<std::string_view> parts) {
    std::string text = fmt::format(
        "#version 330 core\n#define {0}\n#define SAMPLERS {1}\n#define ONE_OF_ALL ONE_OF_{1}\n"
        "#define LLVMPIPE {2:d}\n#define POINT_SIZE {3}\n#define VARYING {4}\n{5}{6}{7}",
        kPresetMacros[static_cast<size_t>(variant.preset)], variant.samplers, IsLlvmpipe(),
        kPointSizeUniform, stage == ShaderStage::Vertex ? "out" : "in",
        fits ? FittingMacros(variant.perPixel) : "",
        MixingMacros(variant.mixesScissors, variant.mixesBlends, variant.hasOverlay),
        kBuiltInCommon);
    for (const std::string_view part : parts) text += part;
    return ShaderSource{stage, text};
  };
  // By Form.
  constexpr std::string_view kMains[] = {kPlainVertexGlsl, kRecordVertexGlsl, kStaticVertexGlsl,
                                         kPlacingVertexGlsl};
  const bool readsBlocks = fits && variant.form != Form::StaticQuads;
  const ShaderSource sources[] = {
      sourceOf(ShaderStage::Vertex,
               {fits ? kFittingVertexGlsl : "", readsBlocks ? kBlockReaderGlsl : "",
                kMains[static_cast<size_t>(variant.form)]}),
      sourceOf(ShaderStage::Fragment,
               {fits ? kFittingFragmentGlsl : "", kOverlayGlsl, kBuiltInFragment})};
  Program program{BuildProgram(sources), GlContext::Get().GetGeneration()};
  if (!program.name) return program;

  const GlFunctions& gl = Gl();
  const GLuint name = program.name.Get();
  program.transform = gl.GetUniformLocation(name, "transform");
  program.penColor = gl.GetUniformLocation(name, "penColor");
  program.overlay = gl.GetUniformLocation(name, "overlay");
  program.firstIndex = gl.GetUniformLocation(name, "firstIndex");
  program.halfView = gl.GetUniformLocation(name, "halfView");
  program.traits = gl.GetUniformLocation(name, "traits");
  program.scissors = gl.GetUniformLocation(name, "scissors");
  program.viewOrigin = gl.GetUniformLocation(name, "viewOrigin");

  std::array<GLint, kBatchTextures> units{};
  std::iota(units.begin(), units.end(), 0);
  mState.UseProgram(name);
  gl.Uniform1iv(gl.GetUniformLocation(name, "samplers"), static_cast<GLsizei>(variant.samplers),
                units.data());
  for (GLuint binding = 0; binding < kMostBlocks; ++binding) {
    const GLuint block = gl.GetUniformBlockIndex(name, fmt::format("Block{}", binding).c_str());
    if (block != GL_INVALID_INDEX) gl.UniformBlockBinding(name, block, binding);
  }
  return program;
}

}  // namespace tuff
