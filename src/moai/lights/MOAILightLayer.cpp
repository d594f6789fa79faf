#include "moai/lights/MOAILightLayer.h"

#include <bit>

#include "moai/gfx/DrawBudget.h"
#include "moai/gfx/Shapes.h"
#include "moai/lights/MOAILight.h"
#include "moai/lights/MOAIOccluder.h"

using tuff::BlendFactor;
using tuff::Color;
using tuff::Rect;
using tuff::Vec2;
using tuff::Vec3;

namespace {

// From the world to pixels that count from a point of the target, with y upwards.
tuff::Affine3D MapWorldToPixels(Vec2 bottomLeft) {
  const USDrawBuffer& buffer = USDrawBuffer::Get();
  const tuff::ClipTransform& toClip = buffer.GetWorldToClip();
  const Rect viewport = buffer.GetState().viewport.Sorted();
  // Under a perspective this holds for the plane z = 0, if the camera faces that.
  const Vec2 scale = Vec2(viewport.Width(), viewport.Height()) / (2 * toClip.origin[3]);
  const auto map = [&](tuff::Float4 clip) { return Vec3(Vec2(clip[0], clip[1]) * scale, 0); };
  const Vec3 center(viewport.Center().x - bottomLeft.x, bottomLeft.y - viewport.Center().y, 0);
  return {map(toClip.x), map(toClip.y), {0, 0, 1}, map(toClip.origin) + center};
}

}  // namespace

MOAILightLayer::MOAILightLayer() { RTTI_SINGLE(MOAILayer2D) }

bool MOAILightLayer::ApplyAttrOp(AttrId id, MOAIAttrOp& op) {
  if (id < ATTR_AMBIENT_R || id > ATTR_AMBIENT_B) return MOAILayer2D::ApplyAttrOp(id, op);
  return op.ApplyField(mAmbient[static_cast<int>(id - ATTR_AMBIENT_R)]);
}

USRef<MOAIOccluder> MOAILightLayer::AddBody(MOAITransformBase& owner, USLuaTable options) {
  USRef<MOAIOccluder> body = USNew<MOAIOccluder>();
  body->SetBody(owner, options);
  InsertProp(*body);
  // A layer that is not drawn drops them too.
  if (std::has_single_bit(mBodies.size())) DropLostBodies();
  mBodies.emplace_back(body.Get());
  return body;
}

void MOAILightLayer::DropLostBodies() {
  std::erase_if(mBodies, [&](MOAIOccluder* body) {
    if (body && body->HasLostOwner()) EraseProp(*body);
    return !body || !body->GetPartition();
  });
}

void MOAILightLayer::GatherEdges() {
  mEdges.Clear();
  std::optional<Rect> area;
  float smallestRadius = INFINITY;
  for (const tuff::ShownLight& light : mLights) {
    if (!light.style.castsShadows) continue;
    const float radius = light.style.radius;
    if (!area) area = Rect::Around(light.center);
    area->Grow(light.center - radius);
    area->Grow(light.center + radius);
    smallestRadius = std::min(smallestRadius, radius);
  }
  if (!area || !GetShownPartition()) return;
  constexpr float kAnyDepth = 1e30f;
  const tuff::Box box{{area->xMin, area->yMin, -kAnyDepth}, {area->xMax, area->yMax, kAnyDepth}};
  for (const tuff::FoundProp& found : GetShownPartition()->FindInBox(box)) {
    if (const auto* occluder = found.prop->AsType<MOAIOccluder>())
      occluder->Gather(*area, mWallDepth, mEdges);
  }
  mEdges.Sort(*area, smallestRadius / 2);
}

void MOAILightLayer::DrawContents(const tuff::LayerView& view) {
  DropLostBodies();
  USDrawBuffer& buffer = USDrawBuffer::Get();
  const float opacity = buffer.GetState().layerShading.opacity;
  // A light layer costs about as much as this many quads, before its lights.
  constexpr size_t kPiecesOfLightMap = 16384;
  if (buffer.GetState().substitute || opacity == 0 || !buffer.IsDrawing() ||
      !tuff::DrawBudget::Spend(kPiecesOfLightMap))
    return;
  const Rect area = buffer.GetState().viewport.Sorted().Clipped(
      tuff::PixelsOf(glm::ivec2(buffer.GetTargetSize())));
  const glm::ivec2 corner(tuff::ToInt(area.xMin), tuff::ToInt(area.yMin));
  const glm::ivec2 size(tuff::ToInt(area.Width() + 0.5), tuff::ToInt(area.Height() + 0.5));
  const Rect pixels = tuff::PixelsOf(size, corner);
  tuff::LightPainter::Scene scene{
      tuff::Surface(size), {}, MapWorldToPixels({pixels.xMin, pixels.yMax})};
  const Color tint(Vec3(GetFinalColor()), 1);
  const Color toLightMap(Vec3(tuff::kLightMapScale), 1);
  {
    tuff::Detour detour;
    if (!detour.Begin(scene.lightMap, {Color(mAmbient, 1) * tint * toLightMap, corner})) return;
    buffer.SetState(detour.GetOuterState());
    buffer.SetLayerShading({});
    mLights.clear();
    {
      const MOAILight::Collector collector(mLights);
      PaintProps(view, tint * toLightMap);
    }
    if (!mLights.empty()) {
      for (tuff::ShownLight& light : mLights) light.color *= Vec3(tint);
      scene.normals = mNormalMaps.Draw(detour, corner, size);
      GatherEdges();
      mLightPainter.Paint(detour, scene, mLights, mEdges);
    }
    // The layer fades towards the light that changes nothing.
    if (opacity < 1 && detour.Begin(scene.lightMap, {})) {
      buffer.SetShader(tuff::ShaderPreset::Line);
      buffer.SetPenColor(toLightMap * (1 - opacity));
      tuff::shapes::FillRect({-1, -1, 1, 1});
    }
  }
  // These factors give twice the product.
  tuff::DrawPicture(scene.lightMap.GetTexture(), pixels,
                    {tuff::BlendOf(BlendFactor::DstColor, BlendFactor::SrcColor)});
}
