#include "moai/gfx/gl/BuiltInShaders.h"

#include <numeric>

#include "moai/gfx/QuadFitting.h"
#include "moai/gfx/gl/QuadFittingGlsl.h"
#include "moai/gfx/gl/ShaderProgram.h"

namespace tuff {
namespace {

// By ShaderPreset.
constexpr std::string_view kPresetMacros[] = {"DECK2D", "TEX_ONLY", "FONT",
                                              "LINE",   "MESH",     "LABEL"};

constexpr std::string_view kBuiltInCommon = R"(
#if SAMPLERS > 1 && LLVMPIPE && defined(GL_ARB_gpu_shader5)
#extension GL_ARB_gpu_shader5 : enable
#define TEXEL ONE_OF_1(vertex.slot)
#else
#define TEXEL ONE_OF_ALL(0)
#endif

#if SAMPLERS > 1
#define SLOT flat int slot;
#else
#define SLOT
#endif

#if !defined(QUADS)
#define VARYINGS Varyings { vec2 uv; vec4 color; }
#elif defined(PER_PIXEL)
#define VARYINGS Varyings { vec2 uv; vec4 color; flat vec4 frame; flat vec4 detail; SLOT }
#else
#define VARYINGS Varyings { vec2 uv; vec4 color; flat vec4 frame; flat float detail; SLOT }
#endif
)";

constexpr std::string_view kBuiltInVertex = R"(
layout(location = 0) in vec4 position;
#ifdef LINE
layout(location = 1) in vec4 color;
const vec2 uv = vec2(0.0);
#else
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 color;
#endif
uniform mat4 transform;
uniform vec4 penColor;

void main() {
  vertex.uv = uv;
#ifdef MESH
  gl_Position = transform * position;
  vertex.color = color * penColor;
#else
  gl_Position = position;
  vertex.color = color;
#endif
}
)";

constexpr std::string_view kBuiltInQuadVertex = R"(
layout(location = 0) in vec4 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 color;
layout(location = 3) in float slot;
layout(location = 4) in vec4 twoBefore;
layout(location = 5) in vec4 before;
layout(location = 6) in vec4 after;
layout(location = 7) in vec4 twoAfter;
uniform mat4 transform;
uniform vec4 penColor;

void main() {
  bool isOdd = (gl_VertexID & 1) != 0;
  vec4 beside = isOdd ? before : after;
  vec4 opposite = (gl_VertexID & 2) != 0 ? twoBefore : twoAfter;
  vec4 own = position;
  vertex.color = color;
#ifdef MESH
  own = transform * own;
  beside.zw = (transform * vec4(beside.zw, 0.0, 1.0)).xy;
  opposite.zw = (transform * vec4(opposite.zw, 0.0, 1.0)).xy;
  vertex.color *= penColor;
#endif
  int unit = 0;
#if SAMPLERS > 1
  unit = int(slot);
  vertex.slot = unit;
#endif
  FitQuad(own, uv, beside, opposite, isOdd ? after.xy : before.xy, unit);
}
)";

constexpr std::string_view kBuiltInQuadPlacer = R"(
uniform usamplerBuffer words;
uniform samplerBuffer cornerPairs;  // The same bytes as `words`.
// The first word, the number of rows, the first quad's index, and its first pair of corners.
uniform uvec4 columns;
uniform mat4 transform;
uniform vec4 penColor;

const int X = 0, Y = 1, DEGREES = 2, X_SCALE = 3, Y_SCALE = 4, COLOR = 5, INDEX = 6;

uint Cell(int column) {
  return texelFetch(words, int(columns.x) + column * int(columns.y) + (gl_VertexID >> 2)).r;
}
float Number(int column) { return uintBitsToFloat(Cell(column)); }
// Two corners of the quad, with the one on this vertex's side first.
vec4 PairAt(int pair) {
  vec4 corners = texelFetch(cornerPairs, pair);
  return (gl_VertexID & 1) != 0 ? corners.zwxy : corners;
}

void main() {
  // A quad is two pairs of positions, and then two of UVs.
  int quad = int(columns.w) + 4 * int(Cell(INDEX) - columns.z);
  int own = (gl_VertexID >> 1) & 1;
  vec4 positions = PairAt(quad + own);
  vec4 uvs = PairAt(quad + 2 + own);
  vec2 opposite = PairAt(quad + 1 - own).xy;
  vec4 otherUVs = PairAt(quad + 3 - own);

  // A GPU's sine is good only within half a turn of zero.
  float turns = Number(DEGREES) / 360.0;
  float angle = radians(360.0) * (turns - round(turns));
  vec2 turn = vec2(cos(angle), sin(angle));
  mat2 axes = mat2(turn * Number(X_SCALE), vec2(-turn.y, turn.x) * Number(Y_SCALE));
  mat2x4 toClip = mat2x4(transform) * axes;
  vec4 origin = transform * vec4(Number(X), Number(Y), 0.0, 1.0);
  FitQuad(origin + toClip * positions.xy, uvs.xy, vec4(uvs.zw, (origin + toClip * positions.zw).xy),
          vec4(otherUVs.xy, (origin + toClip * opposite).xy), otherUVs.zw, 0);

  vec4 bytes = vec4((uvec4(Cell(COLOR)) >> uvec4(0, 8, 16, 24)) & 255u);
  vertex.color = floor(clamp(bytes * penColor, 0.0, 255.0)) / 255.0;  // As PackColor rounds.
}
)";

constexpr std::string_view kBuiltInLineWidener = R"(
layout(lines) in;
layout(triangle_strip, max_vertices = 4) out;
uniform vec2 lineReach;  // Half the width, in clip units along each axis.
in VARYINGS ends[];
out VARYINGS vertex;

void main() {
  vec4 a = gl_in[0].gl_Position;
  vec4 b = gl_in[1].gl_Position;
  // The direction on screen, in a form that holds when one end is behind the eye.
  vec2 along = (b.xy * a.w - a.xy * b.w) / lineReach;
  if (along == vec2(0.0)) return;
  // As OpenGL's own wide lines: the width is measured along an axis, not across the line.
  vec2 major = abs(along.x) >= abs(along.y) ? vec2(along.x, 0.0) : vec2(0.0, along.y);
  vec2 side = sign(vec2(-major.y, major.x)) * lineReach;
  for (int corner = 0; corner < 4; ++corner) {
    vec4 end = corner < 2 ? a : b;
    gl_Position = end + vec4((corner % 2 == 0 ? side : -side) * end.w, 0.0, 0.0);
    vertex.uv = corner < 2 ? ends[0].uv : ends[1].uv;
    vertex.color = corner < 2 ? ends[0].color : ends[1].color;
    EmitVertex();
  }
}
)";

constexpr std::string_view kBuiltInFragment = R"(
uniform sampler2D samplers[SAMPLERS];
out vec4 result;

// GLSL 3.30 indexes samplers only by constants.
#ifdef QUADS
#define ONE_OF_1(first) textureLod(samplers[first], fitted.xy, fitted.z)
#else
#define ONE_OF_1(first) texture(samplers[first], vertex.uv)
#endif
#define ONE_OF_2(first) (vertex.slot < first + 1 ? ONE_OF_1(first) : ONE_OF_1(first + 1))
#define ONE_OF_4(first) (vertex.slot < first + 2 ? ONE_OF_2(first) : ONE_OF_2(first + 2))
#define ONE_OF_8(first) (vertex.slot < first + 4 ? ONE_OF_4(first) : ONE_OF_4(first + 4))

void main() {
#ifdef QUADS
  vec3 fitted = FitSample();
#endif
#if defined(LINE)
  result = vertex.color;
#elif defined(TEX_ONLY)
  result = TEXEL;
#elif defined(FONT)
  result = vec4(vertex.color.rgb, vertex.color.a * TEXEL.a);
#elif defined(LABEL)
  result = vertex.color * TEXEL.a;
#else
  result = TEXEL * vertex.color;
#endif
}
)";

// Mesa's software renderer runs every branch, so choosing a sampler by comparisons would read them
// all. It also shades one primitive at a time, which makes a varying index safe there, unlike on a
// GPU.
bool IsLlvmpipe() {
  const auto* renderer = reinterpret_cast<const char*>(Gl().GetString(GL_RENDERER));
  return renderer && std::string_view(renderer).starts_with("llvmpipe");
}

std::string FittingMacros(bool perPixel) {
  return fmt::format(
      "#define QUADS\n{}#define SLACK {}\n#define HALF {}\n#define NEAREST_WHEN_ENLARGED {}\n"
      "#define MIPMAPPED {}\n#define PADDED {}\n",
      perPixel ? "#define PER_PIXEL\n" : "", kFittingSlack, kFittingHalf,
      TextureTraits::kNearestWhenEnlarged, TextureTraits::kMipmapped, TextureTraits::kPadded);
}

}  // namespace

void BuiltInShaders::Use(GlState& state, const DrawSetup& setup, bool widensLines) {
  const Program& program = UseVariant(state, setup, {widensLines ? Form::WideLines : Form::Plain});
  if (widensLines) {
    Gl().Uniform2f(program.lineReach, setup.penWidth / setup.viewport.Width(),
                   setup.penWidth / setup.viewport.Height());
  }
}

void BuiltInShaders::UseForQuads(GlState& state, const Batch& batch) {
  UseToFit(state, batch, Form::Quads);
}

void BuiltInShaders::UseToPlace(GlState& state, const Batch& batch, const ClipTransform& toClip,
                                const Color& tint, const Columns& columns) {
  const Program& program = UseToFit(state, batch, Form::PlacedQuads);
  const GladGLContext& gl = Gl();
  gl.UniformMatrix4fv(program.transform, 1, GL_FALSE,
                      std::bit_cast<std::array<float, 16>>(toClip).data());
  gl.Uniform4fv(program.penColor, 1, &tint.x);
  gl.Uniform4ui(program.columns, static_cast<GLuint>(columns.firstWord),
                static_cast<GLuint>(columns.rows), columns.firstIndex,
                static_cast<GLuint>(columns.firstPair));
}

BuiltInShaders::Program& BuiltInShaders::UseToFit(GlState& state, const Batch& batch, Form form) {
  const TextureSet& textures = batch.textures;
  const size_t samplers = std::bit_ceil(textures.count);
  Program& program = UseVariant(
      state, batch.setup, {form, samplers, batch.setup.inPerspective || textures.HasMipmaps()});
  const glm::ivec2 viewSize = SizeInPixels(batch.setup.viewport);
  if (std::exchange(program.sentViewSize, viewSize) != viewSize) {
    const Vec2 half = Vec2(viewSize) / 2.f;
    Gl().Uniform2fv(program.halfView, 1, &half.x);
  }
  if (std::exchange(program.sentTraits, textures.traits) != textures.traits) {
    Gl().Uniform3iv(program.traits, static_cast<GLsizei>(samplers),
                    std::bit_cast<std::array<GLint, 3 * kBatchTextures>>(textures.traits).data());
  }
  return program;
}

BuiltInShaders::Program& BuiltInShaders::UseVariant(GlState& state, const DrawSetup& setup,
                                                    Variant variant) {
  Program& program = mPrograms[{setup.preset, variant}];
  if (program.generation != GlContext::Get().GetGeneration()) {
    program = Build(state, setup.preset, variant);
  }
  state.UseProgram(program.name.Get());
  if (const auto& inputs = setup.inputs) {
    const glm::mat4 transform = inputs->projection * inputs->view * inputs->world;
    Gl().UniformMatrix4fv(program.transform, 1, GL_FALSE, &transform[0].x);
    Gl().Uniform4fv(program.penColor, 1, &inputs->penColor.x);
  }
  return program;
}

BuiltInShaders::Program BuiltInShaders::Build(GlState& state, ShaderPreset preset,
                                              Variant variant) {
  const bool fits = variant.form == Form::Quads || variant.form == Form::PlacedQuads;
  const std::string head = fmt::format(
      "#version 330 core\n#define {0}\n#define SAMPLERS {1}\n#define ONE_OF_ALL ONE_OF_{1}\n"
      "#define LLVMPIPE {2:d}\n{3}{4}",
      kPresetMacros[static_cast<size_t>(preset)], variant.samplers, IsLlvmpipe(),
      fits ? FittingMacros(variant.perPixel) : "", kBuiltInCommon);
  const std::string_view quadMain =
      variant.form == Form::Quads ? kBuiltInQuadVertex : kBuiltInQuadPlacer;
  const ShaderSource sources[] = {
      {ShaderStage::Vertex,
       fmt::format("{}out VARYINGS vertex;{}{}", head, fits ? kFittingVertexGlsl : "",
                   fits ? quadMain : kBuiltInVertex)},
      {ShaderStage::Fragment, fmt::format("{}in VARYINGS vertex;{}{}", head,
                                          fits ? kFittingFragmentGlsl : "", kBuiltInFragment)},
      {ShaderStage::Geometry, head + std::string(kBuiltInLineWidener)}};
  Program program{BuildProgram(std::span(sources, variant.form == Form::WideLines ? 3 : 2)),
                  GlContext::Get().GetGeneration()};
  if (!program.name) return program;

  const GladGLContext& gl = Gl();
  const GLuint name = program.name.Get();
  program.transform = gl.GetUniformLocation(name, "transform");
  program.penColor = gl.GetUniformLocation(name, "penColor");
  program.lineReach = gl.GetUniformLocation(name, "lineReach");
  program.columns = gl.GetUniformLocation(name, "columns");
  program.halfView = gl.GetUniformLocation(name, "halfView");
  program.traits = gl.GetUniformLocation(name, "traits");

  std::array<GLint, kBatchTextures> units{};
  std::iota(units.begin(), units.end(), 0);
  state.UseProgram(name);
  gl.Uniform1iv(gl.GetUniformLocation(name, "samplers"), static_cast<GLsizei>(variant.samplers),
                units.data());
  gl.Uniform1i(gl.GetUniformLocation(name, "words"), kColumnUnit);
  gl.Uniform1i(gl.GetUniformLocation(name, "cornerPairs"), kCornerUnit);
  return program;
}

}  // namespace tuff
