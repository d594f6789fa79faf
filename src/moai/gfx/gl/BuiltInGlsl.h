#pragma once

#include <string_view>

// The text of the built-in shaders, in the part of GLSL that 3.30 and ES 3.00 share.
// BuiltInShaders.cpp joins the parts and defines their macros.
namespace tuff {

// Mesa's software renderer runs every branch, so choosing a sampler by comparisons would read them
// all. It shades one primitive at a time, which makes a varying index safe there, unlike on a GPU.
// That saves over a fifth of the `textures` benchmark's frame with --raster.
constexpr std::string_view kBuiltInCommon = R"(
#if SAMPLERS > 1 && LLVMPIPE && defined(GL_ARB_gpu_shader5)
#extension GL_ARB_gpu_shader5 : enable
#define TEXEL ONE_OF_1(vSlot)
#else
#define TEXEL ONE_OF_ALL(0)
#endif

VARYING vec2 vUV;
VARYING vec4 vColor;
#ifdef QUADS
flat VARYING vec4 vFrame;
#ifdef PER_PIXEL
flat VARYING vec4 vDetail;
#else
flat VARYING float vDetail;
#endif
#endif
#if SAMPLERS > 1
flat VARYING int vSlot;
#endif
#ifdef SCISSORS
flat VARYING vec4 vScissor;  // Two corners, in the target's pixels.
#endif
#ifdef ADDS
flat VARYING vec2 vAdding;  // 1 or 0: whether the quad adds, and whether by its alpha.
#endif
#if defined(OVERLAY) && defined(QUADS)
flat VARYING vec4 vOverlay;  // The quad's own, where the batch has none.
#endif
)";

constexpr std::string_view kPlainVertexGlsl = R"(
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
uniform float POINT_SIZE;

void main() {
  gl_PointSize = POINT_SIZE;
  vUV = uv;
#ifdef MESH
  gl_Position = transform * position;
  vColor = color * penColor;
#else
  gl_Position = position;
  vColor = color;
#endif
}
)";

// What the vertex shaders that read uniform blocks share.
constexpr std::string_view kBlockReaderGlsl = R"(
layout(std140) uniform Block0 { uvec4 rows[BLOCK_ROWS]; };

vec4 Row(int row) { return uintBitsToFloat(rows[row]); }
vec4 BytesOf(uint word) { return vec4((uvec4(word) >> uvec4(0, 8, 16, 24)) & 255u); }
)";

// Makes a corner of a QuadRecord, which is four rows.
constexpr std::string_view kRecordVertexGlsl = R"(
// Reorders a value for each corner: this vertex's, then those beside, opposite and last.
vec4 FromOwnCorner(vec4 corners) {
  corners = (gl_VertexID & 1) != 0 ? corners.yxwz : corners;
  return (gl_VertexID & 2) != 0 ? corners.zwxy : corners;
}

#ifdef SCISSORS
uniform vec4 scissors[SCISSORS];
uniform vec2 viewOrigin;

// Moves this corner of an upright rectangle into the scissor, so that hidden pixels cost nothing.
void CutToScissor(vec4 x, vec4 y, vec4 u, vec4 v) {
  if (!(x == x.yxwz && y == y.wzyx) && !(x == x.wzyx && y == y.yxwz)) return;
  vec4 limits = ((vScissor - viewOrigin.xyxy) / halfView.xyxy - 1.0) * gl_Position.w;
  vec2 move = clamp(gl_Position.xy, limits.xy, limits.zw) - gl_Position.xy;
  vec4 first = vec4(x.y - x.x, y.y - y.x, u.y - u.x, v.y - v.x);
  vec4 second = vec4(x.w - x.x, y.w - y.x, u.w - u.x, v.w - v.x);
  gl_Position.xy += move;
  vUV += first.zw * dot(move, first.xy) / max(dot(first.xy, first.xy), 1e-30) +
         second.zw * dot(move, second.xy) / max(dot(second.xy, second.xy), 1e-30);
}
#endif

void main() {
  int first = gl_VertexID & ~3;
  vec4 evenUVs = Row(first + 2);
  uvec4 rest = rows[first + 3];
  vec4 oddUVs = evenUVs.zyxw;
  vec2 depth = uintBitsToFloat(rest.zw);
  if ((rest.y & HAS_EXTENSION) != 0u) {
    depth = vec2(FromOwnCorner(Row(first + 4)).x, FromOwnCorner(Row(first + 5)).x);
    oddUVs = Row(first + 6);
  }
  vec4 x = FromOwnCorner(Row(first));
  vec4 y = FromOwnCorner(Row(first + 1));
  vec4 u = FromOwnCorner(vec4(evenUVs.x, oddUVs.x, evenUVs.z, oddUVs.z));
  vec4 v = FromOwnCorner(vec4(evenUVs.y, oddUVs.y, evenUVs.w, oddUVs.w));

  int slot = 0;
#if SAMPLERS > 1
  slot = int(rest.y & 255u);
  vSlot = slot;
#endif
  vColor = BytesOf(rest.x) / 255.0;
  FitQuad(vec4(x.x, y.x, depth), vec2(u.x, v.x), vec4(u.y, v.y, x.y, y.y), vec4(u.z, v.z, x.z, y.z),
          vec2(u.w, v.w), slot);
#ifdef SCISSORS
  vScissor = scissors[rest.y >> SCISSOR_SHIFT];
  if ((rest.y & HAS_EXTENSION) == 0u && depth.y > 0.0) CutToScissor(x, y, u, v);
#endif
#ifdef ADDS
  vAdding = vec2((rest.y & ADDS) != 0u, (rest.y & ADDS_BY_ALPHA) != 0u);
#endif
#ifdef OVERLAY
  if ((rest.y & HAS_EXTENSION) != 0u) vOverlay = BytesOf(rows[first + 7].x) / 255.0;
#endif
  // An extension record is no quad of its own, so its corners meet outside the view.
  if ((rest.y & IS_EXTENSION) != 0u) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
)";

// For the layout of StaticQuads.
constexpr std::string_view kStaticVertexGlsl = R"(
layout(location = 0) in vec4 twoBefore;
layout(location = 1) in vec4 before;
layout(location = 2) in vec4 own;
layout(location = 3) in vec4 after;
layout(location = 4) in vec4 twoAfter;
uniform mat4 transform;
uniform vec4 penColor;

vec4 ToClip(vec4 corner) { return transform * vec4(corner.zw, 0.0, 1.0); }

void main() {
  bool isOdd = (gl_VertexID & 1) != 0;
  vec4 beside = isOdd ? before : after;
  vec4 opposite = (gl_VertexID & 2) != 0 ? twoBefore : twoAfter;
  vColor = penColor;
  FitQuad(ToClip(own), own.xy, vec4(beside.xy, ToClip(beside).xy),
          vec4(opposite.xy, ToClip(opposite).xy), isOdd ? after.xy : before.xy, 0);
}
)";

// Makes a corner of one row of a PlacedQuads.
constexpr std::string_view kPlacingVertexGlsl = R"(
layout(std140) uniform Block1 { vec4 xs[BLOCK_ROWS]; };
layout(std140) uniform Block2 { vec4 ys[BLOCK_ROWS]; };
layout(std140) uniform Block3 { vec4 angles[BLOCK_ROWS]; };
layout(std140) uniform Block4 { vec4 xScales[BLOCK_ROWS]; };
layout(std140) uniform Block5 { vec4 yScales[BLOCK_ROWS]; };
layout(std140) uniform Block6 { uvec4 colors[BLOCK_ROWS]; };
layout(std140) uniform Block7 { uvec4 indices[BLOCK_ROWS]; };
uniform uint firstIndex;
uniform mat4 transform;
uniform vec4 penColor;

#define CELL(column) column[gl_VertexID >> 4][(gl_VertexID >> 2) & 3]

// Returns two corners of the quad, with the one on this vertex's side first.
vec4 PairAt(int row) {
  vec4 corners = Row(row);
  return (gl_VertexID & 1) != 0 ? corners.zwxy : corners;
}

void main() {
  // A quad is two pairs of positions, and then two of UVs.
  int quad = 4 * int(CELL(indices) - firstIndex);
  int own = (gl_VertexID >> 1) & 1;
  vec4 positions = PairAt(quad + own);
  vec4 uvs = PairAt(quad + 2 + own);
  vec2 opposite = PairAt(quad + 1 - own).xy;
  vec4 otherUVs = PairAt(quad + 3 - own);

  // A GPU's sine is accurate only within half a turn of zero.
  float turns = CELL(angles) / 360.0;
  float angle = radians(360.0) * (turns - round(turns));
  vec2 turn = vec2(cos(angle), sin(angle));
  mat2 axes = mat2(turn * CELL(xScales), vec2(-turn.y, turn.x) * CELL(yScales));
  mat2x4 toClip = mat2x4(transform) * axes;
  vec4 origin = transform * vec4(CELL(xs), CELL(ys), 0.0, 1.0);
  FitQuad(origin + toClip * positions.xy, uvs.xy, vec4(uvs.zw, (origin + toClip * positions.zw).xy),
          vec4(otherUVs.xy, (origin + toClip * opposite).xy), otherUVs.zw, 0);

  // The tinted colour is truncated to bytes, as it is for a small system.
  vColor = floor(clamp(BytesOf(CELL(colors)) * penColor, 0.0, 255.0)) / 255.0;
}
)";

constexpr std::string_view kBuiltInFragment = R"(
uniform sampler2D samplers[SAMPLERS];
uniform vec4 overlay;
out vec4 result;

// GLSL indexes samplers only by constants.
#ifdef QUADS
#define ONE_OF_1(first) textureLod(samplers[first], fitted.xy, fitted.z)
#else
#define ONE_OF_1(first) texture(samplers[first], vUV)
#endif
#define ONE_OF_2(first) (vSlot < first + 1 ? ONE_OF_1(first) : ONE_OF_1(first + 1))
#define ONE_OF_4(first) (vSlot < first + 2 ? ONE_OF_2(first) : ONE_OF_2(first + 2))
#define ONE_OF_8(first) (vSlot < first + 4 ? ONE_OF_4(first) : ONE_OF_4(first + 4))

void main() {
#ifdef QUADS
  vec3 fitted = FitSample();
#endif
#if defined(LINE)
  result = vColor;
#elif defined(TEX_ONLY)
  result = TEXEL;
#elif defined(FONT)
  result = vec4(vColor.rgb, vColor.a * TEXEL.a);
#elif defined(LABEL)
  result = vColor * TEXEL.a;
#else
  result = TEXEL * vColor;
#endif
#ifdef OVERLAY
  vec4 paint = overlay;
#ifdef QUADS
  paint += vOverlay;
#endif
#ifdef FONT
  result.rgb = tuff_Overlaid(vec4(result.rgb, 1.0), paint).rgb;
#else
  result = tuff_Overlaid(result, paint);
#endif
#endif
#ifdef ADDS
  result = vec4(result.rgb * mix(1.0, result.a, vAdding.y), result.a * (1.0 - vAdding.x));
#endif
#ifdef SCISSORS
  if (any(lessThan(vec4(gl_FragCoord.xy, vScissor.zw), vec4(vScissor.xy, gl_FragCoord.xy)))) discard;
#endif
}
)";

}  // namespace tuff
