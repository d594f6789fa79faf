#pragma once

#include <string_view>

// The shaders of lights. Their attributes are the structs of LightPainter.h. "Local" is the world,
// moved and scaled so that the light is a circle of radius 1 about the origin.
namespace tuff {

// Covers the shadow of one edge, with its penumbra, by a trapezium whose sides meet in the light.
inline constexpr std::string_view kShadowVertexGlsl = R"(#version 330 core
layout(location = 0) in vec4 edge;
layout(location = 1) in vec4 tile;
layout(location = 2) in vec4 light;
layout(location = 3) in vec4 shade;
uniform vec4 toPixels;
uniform vec2 targetSize;
out vec2 vLocal;
flat out vec4 vEdge;
flat out vec4 vTile;
flat out vec4 vChannel;
flat out vec3 vWidths;  // Of the light, of the smoothing and of the lit rim.
void main() {
  mat2 localToPixels = mat2(toPixels) * light.z;
  float smoothing = 0.7 / length(localToPixels[0]);
  vec2 a = edge.xy;
  vec2 b = edge.zw;
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  float nearest = length(mix(a, b, clamp(dot(a, a - b) / dot(a - b, a - b), 0.0, 1.0)));
  float reach = light.w + 2.0 * smoothing;
  vec2 pixel = mix(tile.xy, tile.zw, corner);
  if (nearest > reach) {
    vec2 middle = normalize(a) + normalize(b);
    // The penumbra's side touches the source, and is farthest round where the light ends.
    float penumbra = asin(reach / nearest) - asin(light.w);
    float angle = acos(min(length(middle) / 2.0, 1.0)) + penumbra + 0.002;
    // A wider shadow takes the whole tile.
    if (angle < 1.0) {
      vec2 axis = normalize(middle);
      float away = mix(min(dot(a, axis), dot(b, axis)) - smoothing, 1.0, corner.y);
      vec2 across = vec2(-axis.y, axis.x) * tan(angle) * (2.0 * corner.x - 1.0);
      pixel = light.xy + localToPixels * (axis + across) * away;
    }
  }
  gl_Position = vec4(2.0 * pixel / targetSize - 1.0, 0.0, 1.0);
  vLocal = inverse(localToPixels) * (pixel - light.xy);
  vEdge = edge;
  vTile = tile;
  vChannel = vec4(equal(vec4(shade.y), vec4(0.0, 1.0, 2.0, 3.0))) * shade.z;
  vWidths = vec3(light.w, smoothing, max(shade.x, 2.0 * smoothing));
}
)";

// Gives the share of the light's disc that the edge hides from this pixel. The edge's ends are
// projected onto the disc, so the shares of joined edges add up with no seam.
inline constexpr std::string_view kShadowGlsl = R"(#version 330 core
in vec2 vLocal;
flat in vec4 vEdge;
flat in vec4 vTile;
flat in vec4 vChannel;
flat in vec3 vWidths;
out vec4 result;
void main() {
  if (any(lessThan(vec4(gl_FragCoord.xy, vTile.zw), vec4(vTile.xy, gl_FragCoord.xy)))) discard;
  float away = max(length(vLocal), 1e-6);
  vec2 ray = vLocal / away;
  // For both ends: how far to the left of the ray, and how far from the pixel towards the light.
  vec2 sides = ray.x * vEdge.yw - ray.y * vEdge.xz;
  vec2 depths = away - ray.x * vEdge.xz - ray.y * vEdge.yw;
  // Only the part between the pixel and the light counts.
  float slope = depths.y - depths.x;
  vec2 cuts = clamp((vec2(0.0, away) - depths.x) / (abs(slope) < 1e-7 ? 1e-7 : slope), 0.0, 1.0);
  cuts = vec2(min(cuts.x, cuts.y), max(cuts.x, cuts.y));
  sides = mix(sides.xx, sides.yy, cuts);
  depths = max(mix(depths.xx, depths.yy, cuts), 0.0);
  vec2 shares = smoothstep(-1.0, 1.0, sides * away / (vWidths.x * depths + vWidths.y * away));
  float crossing = clamp(sides.x / max(sides.x - sides.y, 1e-9), 0.0, 1.0);
  float rim = smoothstep(0.0, vWidths.z, mix(depths.x, depths.y, crossing));
  result = vChannel * max(shares.x - shares.y, 0.0) * rim;
}
)";

inline constexpr std::string_view kLightVertexGlsl = R"(#version 330 core
layout(location = 0) in vec4 rect;
layout(location = 1) in vec4 light;
layout(location = 2) in vec4 paint;
layout(location = 3) in vec4 cone;
layout(location = 4) in vec4 tile;
uniform vec4 toPixels;
uniform vec2 targetSize;
out vec2 vLocal;
out vec2 vToLight;  // In radii, along the axes of the screen.
flat out vec4 vPaint;
flat out vec4 vCone;
flat out vec4 vTile;
flat out float vFalloff;
void main() {
  mat2 localToPixels = mat2(toPixels) * light.z;
  vec2 pixel = mix(rect.xy, rect.zw, vec2(gl_VertexID & 1, gl_VertexID >> 1));
  gl_Position = vec4(2.0 * pixel / targetSize - 1.0, 0.0, 1.0);
  vLocal = inverse(localToPixels) * (pixel - light.xy);
  vToLight = (light.xy - pixel) / length(localToPixels[0]);
  vPaint = paint;
  vCone = cone;
  vTile = tile;
  vFalloff = light.w;
}
)";

// `image` has the shadows.
inline constexpr std::string_view kLightGlsl = R"(#version 330 core
in vec2 vLocal;
in vec2 vToLight;
flat in vec4 vPaint;
flat in vec4 vCone;
flat in vec4 vTile;
flat in float vFalloff;
uniform sampler2D image, normals;
uniform float hasNormals;
out vec4 result;
void main() {
  float squared = dot(vLocal, vLocal);
  if (squared >= 1.0) discard;
  float strength = pow(1.0 - squared, vFalloff);
  strength *= smoothstep(vCone.z, vCone.w, dot(vLocal, vCone.xy) / max(sqrt(squared), 1e-6));
  if (vTile.z >= 0.0) {
    vec4 shadows = texelFetch(image, ivec2(gl_FragCoord.xy + vTile.xy), 0);
    strength *= 1.0 - dot(shadows, vec4(equal(vTile.zzzz, vec4(0.0, 1.0, 2.0, 3.0))));
  }
  if (hasNormals > 0.0) {
    // A flat surface is as bright as one with no normal map.
    vec3 normal = (texelFetch(normals, ivec2(gl_FragCoord.xy), 0).xyz * 255.0 - 128.0) / 127.0;
    strength *= clamp(normal.z + dot(normal.xy, vToLight) / vPaint.w, 0.0, 2.0);
  }
  result = vec4(vPaint.rgb * strength, 0.0);
}
)";

// Stands in for every shader while the lit layers are drawn again. It turns and flips each normal
// as its picture is, which the slopes of the UVs tell.
inline constexpr std::string_view kNormalGlsl = R"(#version 330 core
in vec2 uv;
in vec4 color;
uniform sampler2D image, normals;
uniform float readsImage, readsNormals, isPremultiplied, isLeftOut;
out vec4 result;
void main() {
  vec4 texel = texture(normals, uv);
  float alpha = color.a * mix(1.0, texture(image, uv).a, readsImage);
  vec2 alongX = dFdx(uv);
  vec2 alongY = dFdy(uv);
  float area = alongX.x * alongY.y - alongX.y * alongY.x;
  if (isLeftOut > 0.0) discard;
  vec3 normal = vec3(0.0, 0.0, 1.0);
  if (readsNormals > 0.0 && texel.a > 0.0 && area != 0.0) {
    vec3 stored = (texel.rgb / texel.a * 255.0 - 128.0) / 127.0;
    vec2 right = normalize(vec2(alongY.y, -alongX.y) / area);
    vec2 up = normalize(vec2(alongY.x, -alongX.x) / area);
    normal = vec3(stored.x * right + stored.y * up, stored.z);
  }
  result = vec4((normal * 127.0 + 128.0) / 255.0 * mix(1.0, alpha, isPremultiplied), alpha);
}
)";

}  // namespace tuff
