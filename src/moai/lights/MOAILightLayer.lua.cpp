#include "moai/lights/MOAILightLayer.h"

#include "moai/animation/MOAIEaseDriver.h"
#include "moai/content/MOAITileMap.h"
#include "moai/lights/MOAILight.h"
#include "moai/lights/MOAIOccluder.h"
#include "moai/looks/Looks.h"
#include "moai/looks/MOAICanvas.h"
#include "moai/shortcuts/Options.h"
#include "moai/shortcuts/Shortcuts.h"

namespace {

constexpr const char* kLightsParams =
    "camera?: MOAICamera, options?: { ambient?: string|number[], wallDepth?: number }";

tuff::Vec3 ReadAmbient(const USLuaRef& color) {
  return tuff::TimesAlpha(tuff::ReadColor(color, "ambient", tuff::Color(0.25f, 0.25f, 0.25f, 1)));
}

USRef<MOAILight> AddLight(MOAILightLayer& layer, float x, float y, float radius, USLuaValue color,
                          USLuaTable options) {
  USRef<MOAILight> light = USNew<MOAILight>();
  light->SetRadius(radius);
  light->SetColor(tuff::TimesAlpha(tuff::ReadColor(USLuaRef(color), "the colour")));
  light->SetOptions(options);
  light->SetLoc(x, y);
  layer.InsertProp(*light);
  return light;
}

USRef<MOAIOccluder> AddWalls(MOAILightLayer& layer, USLuaTable shapes) {
  USRef<MOAIOccluder> walls = USNew<MOAIOccluder>();
  walls->SetWalls(USLuaRef(shapes));
  layer.InsertProp(*walls);
  return walls;
}

USRef<MOAIOccluder> AddWallsOfMap(MOAILightLayer& layer, MOAITileMap& map,
                                  const std::string& layerName) {
  USRef<MOAIOccluder> walls = USNew<MOAIOccluder>();
  walls->SetWalls(map, layerName);
  layer.InsertProp(*walls);
  return walls;
}

USRef<MOAITextureBase> ReadTexture(const USLuaValue& value) {
  if (!value) return {};
  if (value.GetType() != LUA_TSTRING)
    return USRef<MOAITextureBase>(&value.state.CheckLuaObject<MOAITextureBase>(value.index));
  return tuff::RequireResource<MOAITextureBase>(value.state.GetValue<std::string>(value.index, ""),
                                                "a picture");
}

}  // namespace

USRef<MOAILightLayer> MOAILightLayer::Make(MOAICamera* camera, const USLuaTable& table) {
  const tuff::Options options(table, {"ambient", "wallDepth"});
  USRef<MOAILightLayer> layer = USNew<MOAILightLayer>();
  layer->mAmbient = ReadAmbient(USLuaRef(table)["ambient"]);
  layer->mWallDepth = options.GetAmount("wallDepth").value_or(layer->mWallDepth);
  layer->SetCamera(camera);
  return layer;
}

void MOAILightLayer::RegisterLuaClass(USLuaState& state) {
  MOAILayer2D::RegisterLuaClass(state);
  state.Constant("ATTR_AMBIENT_R", ATTR_AMBIENT_R);
  state.Constant("ATTR_AMBIENT_G", ATTR_AMBIENT_G);
  state.Constant("ATTR_AMBIENT_B", ATTR_AMBIENT_B);
}

void MOAILightLayer::RegisterLuaFuncs(USLuaState& state) {
  using Self = MOAILightLayer;
  MOAILayer2D::RegisterLuaFuncs(state);
  state
      .Method<&AddLight>("addLight", "Adds a light, which is a prop.", "x", "y", "radius",
                         Opt("color"), Opt("options"))
      .Takes(
          "x: number, y: number, radius: number, color?: string|number[], options?: { "
          "intensity?: number, softness?: number, falloff?: number, cone?: number, "
          "coneSoftness?: number, height?: number, shadows?: boolean }");
  state
      .Method<&Self::AddBody>("addOccluder", "Makes a prop, body or transform cast a shadow.",
                              "owner", Opt("shape"))
      .Takes(
          "owner: MOAITransformBase, shape?: { radius?: number, width?: number, height?: number, "
          "points?: number[] }");
  state.Method<&AddWalls>("addOccluders", "Adds walls, from a map's shapes or arrays of points.",
                          "shapes");
  state.MethodOverload<&AddWallsOfMap>("addOccluders",
                                       "Adds the walls of a map's layer, which follow its reloads.",
                                       "map", "layerName");
  state.Method(
      "getAmbient", "Returns the r, g and b of the light that is everywhere.",
      [](Self& self) { return self.mAmbient; }, kUSLuaLeaf);
  state
      .Method(
          "seekAmbient", "Eases the ambient colour to a goal.",
          [](Self& self, USLuaValue color, float length, tuff::Ease ease) -> USRef<MOAIEaseDriver> {
            const tuff::Vec3 goal = ReadAmbient(USLuaRef(color));
            const tuff::Vec3 delta = goal - self.mAmbient;
            if (!(length > 0)) {
              self.mAmbient = goal;
              self.ScheduleUpdate();
              return {};
            }
            return MOAIEaseDriver::Move(
                self,
                {{ATTR_AMBIENT_R, delta.r}, {ATTR_AMBIENT_G, delta.g}, {ATTR_AMBIENT_B, delta.b}},
                length, ease, true);
          },
          "color", "length", Opt("mode", tuff::Ease::Smooth))
      .Takes("color: string|number[], length: number, mode?: integer");
  state
      .Method(
          "setAmbient", "Sets the colour of the light that is everywhere.",
          [](Self& self, USLuaValue color) {
            self.mAmbient = ReadAmbient(USLuaRef(color));
            self.ScheduleUpdate();
          },
          "color")
      .Takes("color: string|number[]");
  state
      .Method(
          "setNormalMap", "Gives a picture its normal map, wherever it is drawn; nil removes that.",
          [](Self& self, USLuaValue picture, USLuaValue normals) {
            const USRef<MOAITextureBase> texture = ReadTexture(picture);
            if (!texture) USRefuse<"light.picture", "the picture must be a texture or a path">();
            self.mNormalMaps.Set(self, *texture, ReadTexture(normals).Get());
          },
          "picture", Opt("normals"))
      .Takes("picture: string|MOAITextureBase, normals?: string|MOAITextureBase");
}

void tuff::RegisterCanvasLights(USLuaState& state) {
  state
      .Method(
          "addLights", "Returns a layer that lights the earlier ones, until the scope stops.",
          [](MOAICanvas& self, MOAICamera* camera, USLuaTable options) {
            USRef<MOAILightLayer> layer = MOAILightLayer::Make(camera, options);
            self.InsertLayer(*layer);
            return layer;
          },
          Opt("camera"), Opt("options"))
      .Takes(kLightsParams);
}

void tuff::RegisterWindowLights(USLuaState& state) {
  state
      .Function(
          "addLights", "Returns a layer that lights the earlier ones, until the scope stops.",
          [](MOAICamera* camera, USLuaTable options) {
            USRef<MOAILightLayer> layer = MOAILightLayer::Make(camera, options);
            layer->SetViewport(&GetStageViewport());
            ShowInWindow(*layer);
            return layer;
          },
          Opt("camera"), Opt("options"))
      .Takes(kLightsParams);
}
