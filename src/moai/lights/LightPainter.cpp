#include "moai/lights/LightPainter.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "moai/gfx/DrawBudget.h"
#include "moai/gfx/VertexLayout.h"
#include "moai/lights/LightGlsl.h"
#include "moai/looks/MOAIFragmentShader.h"

namespace tuff {
namespace {

constexpr int kAtlasChannels = 4;
constexpr int kSmallestAtlas = 1024;

// Adds the instances, which are made of vec4s, to the open target.
template <class Instance>
void AddInstances(const std::vector<Instance>& instances, MOAIFragmentShader& shader,
                  const Affine3D& toPixels, const Surface& image) {
  VertexLayout layout;
  for (size_t slot = 0; slot < sizeof(Instance) / sizeof(Vec4); ++slot)
    layout.Append(slot, ComponentType::Float, 4);
  USDrawBuffer& buffer = USDrawBuffer::Get();
  shader.Set("toPixels", {toPixels.x.x, toPixels.x.y, toPixels.y.x, toPixels.y.y});
  shader.Set("targetSize", {buffer.GetTargetSize().x, buffer.GetTargetSize().y});
  if (shader.PrepareToDraw() == 0) return;
  buffer.SetRenderState(BlendOf(BlendFactor::One, BlendFactor::One));
  buffer.SetShader(&shader, ShaderPreset::Deck2D);
  buffer.SetTexture(image.GetTexture());
  buffer.DrawInstances(layout, std::as_bytes(std::span(instances)));
}

// Returns the cosines of the angles at which the cone begins, and at which it is full.
Vec2 FindConeLimits(const LightStyle& style) {
  if (style.cone >= 360) return {-3, -2};
  constexpr float kSharpest = 0.002f;
  const float outer = SinCosDegrees(style.cone / 2).cos;
  const float inner = SinCosDegrees(style.cone / 2 * (1 - Clamp01(style.coneSoftness))).cos;
  return {outer, std::max(inner, outer + kSharpest * (1 - outer) + 1e-6f)};
}

}  // namespace

std::optional<glm::ivec3> LightPainter::Shelves::Place(glm::ivec2 size) {
  if (next.x + size.x > atlasSize.x) next = {0, next.y + std::exchange(shelfHeight, 0), next.z};
  if (next.y + size.y > atlasSize.y) {
    next = {0, 0, next.z + 1};
    shelfHeight = 0;
  }
  if (next.z >= kAtlasChannels) return std::nullopt;
  shelfHeight = std::max(shelfHeight, size.y);
  return std::exchange(next, next + glm::ivec3(size.x, 0, 0));
}

void LightPainter::Paint(Detour& detour, const Scene& scene, std::span<const ShownLight> lights,
                         const ShadowEdges& edges) {
  mShelves = {glm::max(scene.lightMap.GetSize(), glm::ivec2(kSmallestAtlas))};
  for (const ShownLight& light : lights) AddLight(detour, scene, light, edges);
  Flush(detour, scene);
}

void LightPainter::AddLight(Detour& detour, const Scene& scene, const ShownLight& light,
                            const ShadowEdges& edges) {
  const LightStyle& style = light.style;
  const Affine3D& toPixels = scene.toPixels;
  const Vec2 center = toPixels.TransformPoint(light.center);
  const Vec2 reach = style.radius * Vec2(glm::length(Vec2(toPixels.x.x, toPixels.y.x)),
                                         glm::length(Vec2(toPixels.x.y, toPixels.y.y)));
  const Vec2 low = glm::max(glm::floor(center - reach), Vec2(0));
  const Vec2 high = glm::min(glm::ceil(center + reach), Vec2(scene.lightMap.GetSize()));
  if (!(low.x < high.x && low.y < high.y)) return;

  mNear.clear();
  const float softness = std::min(style.softness, style.radius);
  if (style.castsShadows) {
    edges.ForEachNear(light.center, style.radius, softness,
                      [&](const ShadowEdges::Edge& edge) { mNear.push_back(&edge); });
  }
  if (!DrawBudget::Spend(mNear.size())) return;

  const float perRadius = 1 / style.radius;
  Vec4 tile(0, 0, -1, 0);
  if (!mNear.empty()) {
    std::optional<glm::ivec3> place = mShelves.Place(high - low);
    if (!place) {
      Flush(detour, scene);
      place = mShelves.Place(high - low);
    }
    tile = Vec4(Vec3(place.value_or(glm::ivec3(0))) - Vec3(low, 0), 0);
    const Vec2 shift(tile);
    const Vec4 rect(low + shift, high + shift);
    const Vec4 source(center + shift, style.radius, softness * perRadius);
    for (const ShadowEdges::Edge* edge : mNear) {
      const Vec4 ends(edge->segment.from - light.center, edge->segment.to - light.center);
      mShadows.push_back(
          {ends * perRadius, rect, source, {edge->depth * perRadius, tile.z, edge->strength, 0}});
    }
  }
  constexpr float kUsualHeight = 0.25f;
  constexpr float kLowestHeight = 0.001f;
  const float height = style.height ? *style.height * perRadius : kUsualHeight;
  mLights.push_back(
      {{low, high},
       {center, style.radius, style.falloff},
       {light.color * style.intensity * kLightMapScale, std::max(height, kLowestHeight)},
       {light.direction, FindConeLimits(style)},
       tile});
}

void LightPainter::Flush(Detour& detour, const Scene& scene) {
  const Surface atlas(mShadows.empty() ? glm::ivec2(0) : mShelves.atlasSize);
  if (detour.Begin(atlas, {.clear = Color(0), .keepsCoverage = false}))
    AddInstances(mShadows, GetBuiltInShader<kShadowGlsl>(kShadowVertexGlsl), scene.toPixels, {});
  if (!mLights.empty() && detour.Begin(scene.lightMap, {})) {
    MOAIFragmentShader& shader = GetBuiltInShader<kLightGlsl>(kLightVertexGlsl);
    shader.Set("hasNormals", {scene.normals ? 1.f : 0.f});
    shader.LendTexture("normals", scene.normals.GetTexture());
    AddInstances(mLights, shader, scene.toPixels, atlas);
  }
  mShadows.clear();
  mLights.clear();
  mShelves = {mShelves.atlasSize};
}

}  // namespace tuff
