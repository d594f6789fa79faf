#include "moai/lights/MOAILight.h"

#include <glm/geometric.hpp>

#include "moai/animation/MOAIEaseDriver.h"
#include "moai/shortcuts/Options.h"

using tuff::Vec2;

namespace {

struct OpenLightList : tuff::Service<OpenLightList> {
  std::vector<tuff::ShownLight>* lights = nullptr;
};

template <AttrId kAttr>
USRef<MOAIEaseDriver> SeekAmount(MOAILight& light, float goal, float length, tuff::Ease ease) {
  tuff::RequireAmount("the goal", goal);
  if (!(length > 0)) {
    light.SetAttr(kAttr, goal);
    return {};
  }
  const float delta = goal - static_cast<float>(light.GetAttr(kAttr));
  return MOAIEaseDriver::Move(light, {{kAttr, delta}}, length, ease, true);
}

}  // namespace

MOAILight::Collector::Collector(std::vector<tuff::ShownLight>& lights)
    : mOuter(std::exchange(OpenLightList::Get().lights, &lights)) {}

MOAILight::Collector::~Collector() { OpenLightList::Get().lights = mOuter; }

MOAILight::MOAILight() { RTTI_SINGLE(MOAIProp2D) }

bool MOAILight::ApplyAttrOp(AttrId id, MOAIAttrOp& op) {
  if (id == ATTR_RADIUS) return op.ApplyField(mStyle.radius);
  if (id == ATTR_INTENSITY) return op.ApplyField(mStyle.intensity);
  if (id == ATTR_CONE) return op.ApplyField(mStyle.cone);
  return MOAIProp2D::ApplyAttrOp(id, op);
}

void MOAILight::SetRadius(float radius) {
  tuff::RequireAmount("radius", radius);
  mStyle.radius = radius;
  ScheduleUpdate();
}

void MOAILight::SetOptions(USLuaTable table) {
  const tuff::Options options(
      table, {"intensity", "softness", "falloff", "cone", "coneSoftness", "height", "shadows"});
  tuff::LightStyle style = mStyle;
  style.intensity = options.GetAmount("intensity").value_or(style.intensity);
  style.softness = options.GetAmount("softness").value_or(style.softness);
  style.falloff = options.GetAmount("falloff").value_or(style.falloff);
  style.cone = options.GetAmount("cone").value_or(style.cone);
  style.coneSoftness = options.GetAmount("coneSoftness").value_or(style.coneSoftness);
  if (const std::optional<float> height = options.GetAmount("height")) style.height = height;
  const USLuaRef shadows = USLuaRef(table)["shadows"];
  if (shadows.GetType() != LUA_TNIL && shadows.GetType() != LUA_TBOOLEAN)
    USRefuse<"light.shadows", "shadows must be true or false">();
  style.castsShadows = shadows.As(style.castsShadows);
  mStyle = style;
  ScheduleUpdate();
}

// A light stays round when its axes are scaled unequally, and takes the smaller scale. So it keeps
// within these bounds.
MOAIProp::BoundsStatus MOAILight::GetLocalFrame(tuff::Rect& frame) {
  frame = {-mStyle.radius, -mStyle.radius, mStyle.radius, mStyle.radius};
  return BOUNDS_OK;
}

void MOAILight::Draw() {
  std::vector<tuff::ShownLight>* lights = OpenLightList::Get().lights;
  if (!lights) return;
  const tuff::Affine3D world = GetDrawnMtx();
  const float length = glm::length(Vec2(world.x));
  const float scale = std::min(length, glm::length(Vec2(world.y)));
  const tuff::Vec3 color = GetFinalColor() * GetShading().opacity;
  tuff::ShownLight shown{mStyle, Vec2(world.origin), Vec2(world.x) / length, color};
  shown.style.radius *= scale;
  const float radius = shown.style.radius;
  const bool shines = mStyle.intensity > 0 && mStyle.cone > 0 && color != tuff::Vec3(0);
  if (shines && radius > 0 && std::isnormal(radius * radius)) lights->push_back(shown);
}

void MOAILight::RegisterLuaClass(USLuaState& state) {
  MOAIProp2D::RegisterLuaClass(state);
  state.RefuseNew();
  state.Constant("ATTR_CONE", ATTR_CONE);
  state.Constant("ATTR_INTENSITY", ATTR_INTENSITY);
  state.Constant("ATTR_RADIUS", ATTR_RADIUS);
}

void MOAILight::RegisterLuaFuncs(USLuaState& state) {
  MOAIProp2D::RegisterLuaFuncs(state);
  const auto mode = Opt("mode", tuff::Ease::Smooth);
  state.Method(
      "getIntensity", "Returns what its colour is multiplied by.",
      [](MOAILight& self) { return self.mStyle.intensity; }, kUSLuaLeaf);
  state.Method(
      "getRadius", "Returns how far it reaches, before its scale.",
      [](MOAILight& self) { return self.mStyle.radius; }, kUSLuaLeaf);
  state.Method<&SeekAmount<ATTR_INTENSITY>>("seekIntensity", "Eases the intensity to a goal.",
                                            "intensity", "length", mode);
  state.Method<&SeekAmount<ATTR_RADIUS>>("seekRadius", "Eases the radius to a goal.", "radius",
                                         "length", mode);
  state.Method(
      "setIntensity", "Sets what its colour is multiplied by. Above 1 it brightens.",
      [](MOAILight& self, float intensity) {
        tuff::RequireAmount("intensity", intensity);
        self.mStyle.intensity = intensity;
        self.ScheduleUpdate();
      },
      "intensity", kUSLuaLeaf);
  state.Method<&MOAILight::SetOptions>("setOptions", "Changes any of addLight's options.",
                                       "options");
  state.Method<&MOAILight::SetRadius>("setRadius", "Sets how far it reaches.", "radius",
                                      kUSLuaLeaf);
}
