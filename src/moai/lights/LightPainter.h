#pragma once

#include <optional>
#include <vector>

#include "moai/gfx/Detour.h"
#include "moai/lights/ShadowEdges.h"

namespace tuff {

struct LightStyle {
  float radius = 100;
  float intensity = 1;
  float softness = 4;  // The radius of its source.
  float falloff = 2;
  float cone = 360;
  float coneSoftness = 0.3f;
  std::optional<float> height;
  bool castsShadows = true;
};

// A light as this frame shows it, in the world.
struct ShownLight {
  LightStyle style;
  Vec2 center;
  Vec2 direction;
  Vec3 color;
};

// A light map holds half of the light, so that light can double a colour.
constexpr float kLightMapScale = 0.5f;

// Adds lights to a light map.
//
// Each light's shadows are drawn into a *tile*, which is a piece of one channel of an atlas, with a
// texel for each of the light's pixels. So two draw calls serve as many lights as the atlas holds:
// one with an instance for each light and edge, and one with an instance for each light.
class LightPainter {
 public:
  struct Scene {
    Surface lightMap;
    Surface normals;    // It may be empty.
    Affine3D toPixels;  // From the world to the light map, whose origin is its bottom left.
  };

  void Paint(Detour& detour, const Scene& scene, std::span<const ShownLight> lights,
             const ShadowEdges& edges);

 private:
  // Rectangles are left, bottom, right and top, in pixels.
  struct ShadowInstance {
    Vec4 edge;   // Both ends, in radii from the light.
    Vec4 tile;   // A rectangle of the atlas.
    Vec4 light;  // Its centre in the atlas, its radius, and its softness in radii.
    Vec4 shade;  // The depth in radii, the channel and the strength.
  };

  struct LightInstance {
    Vec4 rect;
    Vec4 light;  // Its centre in pixels, its radius and its falloff.
    Vec4 paint;  // Its colour, and its height in radii.
    Vec4 cone;   // Its direction, and the cosines at which it begins and is full.
    Vec4 tile;   // The way from its pixels to its tile, and the channel or else -1.
  };

  // Tiles are placed side by side on shelves, and one channel is filled after another.
  struct Shelves {
    // Returns the tile's corner and channel, or nothing if the atlas is full.
    std::optional<glm::ivec3> Place(glm::ivec2 size);

    glm::ivec2 atlasSize{0};
    glm::ivec3 next{0};
    int shelfHeight = 0;
  };

  void AddLight(Detour& detour, const Scene& scene, const ShownLight& light,
                const ShadowEdges& edges);
  void Flush(Detour& detour, const Scene& scene);

  Shelves mShelves;
  std::vector<const ShadowEdges::Edge*> mNear;
  std::vector<ShadowInstance> mShadows;
  std::vector<LightInstance> mLights;
};

}  // namespace tuff
