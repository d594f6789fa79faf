#pragma once

#include <string_view>

// The built-in shaders' part of QuadFitting.h. The vertex stage works out the quad's frame and its
// level of detail, and the fragment stage keeps to them. With PER_PIXEL, for mipmaps and for
// perspective, the level is worked out for each pixel.
namespace tuff {

constexpr std::string_view kFittingVertexGlsl = R"(
uniform vec2 halfView;  // In pixels.
uniform ivec3 traits[SAMPLERS];

const float FAR = 1e9;
// A bias for a scale of exactly 1: an upright quad counts as enlarged, and a turned one as shrunk.
const float TIP = 0.002;
// An upright quad's edges keep this far from pixels' centres. It then meets a snapped neighbour
// with no gap, whichever way the GPU settles a tie.
const float CLEARANCE = 1.0 / 128.0;

// These compare within each of two pairs.
vec2 Larger(vec4 pairs) { return max(pairs.xz, pairs.yw); }
vec2 Smaller(vec4 pairs) { return min(pairs.xz, pairs.yw); }

// A corner is u, v, and x and y in clip space. `beside` shares a side with this vertex, and
// `opposite` a diagonal. `lastUV` is of the fourth corner; only the vertices that end a triangle
// need to know it, since theirs are the flat outputs.
void FitQuad(vec4 position, vec2 uv, vec4 beside, vec4 opposite, vec2 lastUV, int slot) {
  vec2 size = max(vec2(traits[slot].xy), 1.0);
  int flags = traits[slot].z;
  vec4 units = vec4(size, halfView / position.w);
  vec4 first = (beside - vec4(uv, position.xy)) * units;
  vec4 second = (opposite - beside) * units;
  vec4 texelSides = abs(vec4(first.xy, second.xy));
  vec4 pixelSides = abs(vec4(first.zw, second.zw));

  vec2 texels = max(round(Larger(texelSides)), 1.0);
  vec2 zoom = max(round(Larger(pixelSides) / texels), 1.0);
  vec2 misfit = max(abs(Larger(texelSides) - texels), abs(Larger(pixelSides) - zoom * texels));
  bool isUpright = all(lessThan(Smaller(pixelSides), vec2(SLACK)));
  bool snaps = isUpright && (flags & NEAREST_WHEN_ENLARGED) != 0 &&
               all(lessThan(max(misfit, Smaller(texelSides)), vec2(SLACK)));

#ifdef OVERLAY
  vOverlay = vec4(0.0);
#endif
  gl_Position = position;
  if (isUpright) {
    vec2 pixel = position.xy * units.zw + halfView;
    vec2 whole = floor(pixel + HALF);
    vec2 leeway = vec2(snaps ? 0.0 : 0.5 - CLEARANCE);
    gl_Position.xy = (clamp(pixel, whole - leeway, whole + leeway) - halfView) / units.zw;
  }
  vUV = snaps && zoom == vec2(1.0) ? floor(uv * size + HALF) / size : uv;

  vec2 low = min(min(uv, lastUV), min(beside.xy, opposite.xy)) * size;
  vec2 high = max(max(uv, lastUV), max(beside.xy, opposite.xy)) * size;
  // An axis that spans the whole texture has no neighbours, and may be meant to repeat.
  vec2 widest = (flags & PADDED) != 0 ? vec2(0.0) : size - SLACK;
  bvec2 isPart = lessThan(high - low, widest);
  low = floor(low + 2.0 * SLACK);
  high = ceil(high - 2.0 * SLACK);
  isPart = bvec2(isPart.x && low.x < high.x, isPart.y && low.y < high.y);
  vec4 frame = mix(vec4(-FAR, -FAR, FAR, FAR), vec4(low, high), isPart.xyxy);

  float tip = snaps ? -1.0 : isUpright ? -TIP : TIP;
#ifdef PER_PIXEL
  // The coarsest mipmap in which no texel straddles the frame's edge. Without mipmaps, a half
  // stands for level 0 and still chooses the filter for shrinking.
  ivec2 edges = (ivec2(low) | ivec2(high) | ivec2(size)) * ivec2(isPart);
  int bits = edges.x | edges.y | 65536;
  float cleanLevel = (flags & MIPMAPPED) != 0 ? round(log2(float(bits & -bits))) : 0.5;
  vFrame = frame;
  vDetail = vec4(size, tip, cleanLevel);
#else
  // Texels for each pixel along the screen's two axes, both times the quad's area.
  vec2 alongX = first.xy * second.w - second.xy * first.w;
  vec2 alongY = second.xy * first.z - first.xy * second.z;
  float area = first.z * second.w - first.w * second.z;
  bool isShrunk = max(dot(alongX, alongX), dot(alongY, alongY)) * exp2(2.0 * tip) > area * area;
  vFrame = (frame + vec4(0.5, 0.5, -0.5, -0.5)) / size.xyxy;
  vDetail = isShrunk ? 1.0 : -1.0;
#endif
}
)";

constexpr std::string_view kFittingFragmentGlsl = R"(
// Where to sample, and at which level of detail.
vec3 FitSample() {
#ifdef PER_PIXEL
  vec2 texel = vUV * vDetail.xy;
  vec2 alongX = dFdx(texel);
  vec2 alongY = dFdy(texel);
  float level = 0.5 * log2(max(max(dot(alongX, alongX), dot(alongY, alongY)), 0.25));
  // A GPU keeps few bits of a level, so one just above 0 is raised.
  level = level + vDetail.z > 0.0 ? max(level, 0.0625) : -1.0;

  // A mipmap that mixes the frame with its neighbours is read only two of its texels from the edge.
  vec2 room = min(texel - vFrame.xy, vFrame.zw - texel) - abs(alongX) - abs(alongY);
  float safeLevel = floor(log2(max(0.5 * min(room.x, room.y), 1.0)));
  level = min(level, max(vDetail.w, safeLevel));
  float inset = 0.5 * exp2(clamp(ceil(level), 0.0, floor(vDetail.w)));
  texel = min(max(texel, vFrame.xy + inset), vFrame.zw - inset);
  return vec3(texel / vDetail.xy, level);
#else
  return vec3(clamp(vUV, vFrame.xy, vFrame.zw), vDetail);
#endif
}
)";

}  // namespace tuff
