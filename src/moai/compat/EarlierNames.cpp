#include <array>
#include <utility>

#include "moai/compat/Additions.h"
#include "moai/compat/ClassEditing.h"
#include "moai/core/MOAIContext.h"
#include "moai/gfx/MOAIFrameBuffer.h"
#include "moai/gfx/MOAIGfxDevice.h"
#include "moai/scene/MOAILayer.h"

namespace tuff::compat {
namespace {

// Moai 1.5 ignores a transform as a camera, and games that run on it must look as they do there.
// One that calls a function which only Moai 0.x had is not among them.
struct EarlyGame : Service<EarlyGame> {
  bool recognised = false;
};

struct EnvironmentGetter {
  const char* name;
  const char* field;
};

constexpr auto kEnvironmentGetters = std::to_array<EnvironmentGetter>({
    {"getAppDisplayName", "appDisplayName"},
    {"getAppID", "appID"},
    {"getAppVersion", "appVersion"},
    {"getCacheDirectory", "cacheDirectory"},
    {"getCarrierISOCountryCode", "carrierISOCountryCode"},
    {"getCarrierMobileCountryCode", "carrierMobileCountryCode"},
    {"getCarrierMobileNetworkCode", "carrierMobileNetworkCode"},
    {"getCarrierName", "carrierName"},
    {"getCountryCode", "countryCode"},
    {"getCPUABI", "cpuabi"},
    {"getDevBrand", "devBrand"},
    {"getDevManufacturer", "devManufacturer"},
    {"getDevModel", "devModel"},
    {"getDevName", "devName"},
    {"getDevProduct", "devProduct"},
    {"getDocumentDirectory", "documentDirectory"},
    {"getLanguageCode", "languageCode"},
    {"getOSBrand", "osBrand"},
    {"getOSVersion", "osVersion"},
    {"getResourceDirectory", "resourceDirectory"},
    {"getUDID", "udid"},
});

template <class T>
T ReadEnvironment(const char* field, T unknown) {
  EarlyGame::Get().recognised = true;
  return USLuaRef::GetGlobal("MOAIEnvironment")[field].As(unknown);
}

template <size_t... kIndex>
void BindEnvironmentGetters(USLuaState& state, std::index_sequence<kIndex...> /*all*/) {
  constexpr auto kRead = []<size_t kWhich>() {
    return
        [] { return ReadEnvironment<std::string>(kEnvironmentGetters[kWhich].field, "UNKNOWN"); };
  };
  (state.Function(kEnvironmentGetters[kIndex].name, "Moai 0.x: returns the field, or \"UNKNOWN\".",
                  kRead.template operator()<kIndex>()),
   ...);
}

void BindViewSize(USLuaState& state, const char* name) {
  state.Function(name, "Moai 0.x: MOAIGfxDevice.getViewSize.", [] {
    EarlyGame::Get().recognised = true;
    return MOAIGfxDevice::Get().GetViewSize();
  });
}

void BindEarlierEnvironment(USLuaState& state) {
  BindEnvironmentGetters(state, std::make_index_sequence<kEnvironmentGetters.size()>());
  BindViewSize(state, "getViewSize");
  state.Function("getScreenSize", "Moai 0.x: returns the resolution, or 0, 0 if it is unknown.",
                 [] {
                   return std::pair(ReadEnvironment("horizontalResolution", 0),
                                    ReadEnvironment("verticalResolution", 0));
                 });
  state.Function("getConnectionType", "Moai 0.x: returns the field, or CONNECTION_TYPE_NONE.",
                 [] { return ReadEnvironment("connectionType", 0); });
  state.Function("isRetinaDisplay", "Moai 0.x: returns the field iosRetinaDisplay, or false.",
                 [] { return ReadEnvironment("iosRetinaDisplay", false); });
}

void BindClearDepth(USLuaState& state) {
  state.Function(
      "setClearDepth", "Before Moai 1.4: sets whether the window's depth is cleared each frame.",
      [](bool clear) { MOAIGfxDevice::Get().GetFrameBuffer().SetClearDepth(clear); },
      Opt("clear", false));
}

void BindEarlierSim(USLuaState& state) {
  BindClearDepth(state);
  BindViewSize(state, "getDeviceSize");
  state.Function(
      "setClearColor", "Moai 0.x: sets the window's background.",
      [](float red, float green, float blue, float alpha) {
        EarlyGame::Get().recognised = true;
        MOAIGfxDevice::Get().GetFrameBuffer().SetClearColor(Color(red, green, blue, alpha));
      },
      Opt("red", 0), Opt("green", 0), Opt("blue", 0), Opt("alpha", 1));
  Alias(state, "getFrameSize", "getStep");
  Alias(state, "setFrameSize", "setStep");
}

void BindEarlierFileSystem(USLuaState& state) {
  state.SetField(-1, "loadLuaFile", USLuaRef::GetGlobal("loadfile"));
  state.SetField(-1, "loadAndRunLuaFile", USLuaRef::GetGlobal("dofile"));
  state.Field("loadLuaFile", "function", "Moai 0.x: loadfile.");
  state.Field("loadAndRunLuaFile", "function", "Moai 0.x: dofile.");
  state.Function("getDirSeparator", "Moai 0.x: returns \"/\".",
                 [] { return std::string_view("/"); });
}

USLuaSpread<MOAIProp*> ByPriority(const MOAIPartition::FoundProps& found) {
  std::vector<uint64_t> entries;
  PropSorter().Sort(found, {SortRule::kPriority}, entries);
  USLuaSpread<MOAIProp*> list;
  for (const uint64_t entry : entries)
    list.items.push_back(found[PropSorter::NumberIn(entry)].prop);
  return list;
}

void BindEarlierPartition(USLuaState& state) {
  Alias(state, "reserveLayers", "reserveLevels");
  Alias(state, "setLayer", "setLevel");
  state.Method(
      "sortedPropListForPoint", "Moai 0.x: returns the props at a point, by rising priority.",
      [](MOAIPartition& self, float x, float y) {
        return ByPriority(self.FindAtPoint({x, y, 0}));
      },
      "x", "y");
  state.Method(
      "sortedPropListForRect", "Moai 0.x: returns the props in a rectangle, by rising priority.",
      [](MOAIPartition& self, float x0, float y0, float x1, float y1) {
        return ByPriority(self.FindInBox(Box::Of({x0, y0, x1, y1}).Sorted()));
      },
      "xMin", "yMin", "xMax", "yMax");
}

// There was no camera class; any transform served.
void BindTransformAsCamera(USLuaState& state) {
  state.MethodOverload(
      "setCamera", "Moai 0.x: looks through a 2D camera that follows a transform.",
      [](MOAILayer& self, MOAITransform& transform) {
        if (!EarlyGame::Get().recognised) {
          USRefuse(USLogId::ParamTypeMismatch, "argument 1 (camera) must be a MOAICamera, got {}",
                   transform.TypeName());
        }
        const USRef<MOAICamera2D> camera = USNew<MOAICamera2D>();
        camera->SetParent(&transform);
        camera->ForceUpdate();
        self.SetCamera(camera);
      },
      "transform");
}

}  // namespace

void AddEarlierNames() {
  AddToClass("MOAIEnvironment", BindEarlierEnvironment);
  AddToClass("MOAIFileSystem", BindEarlierFileSystem);
  AddToClass("MOAIGfxDevice", BindClearDepth);
  AddToClass("MOAISim", BindEarlierSim);
  AddMethodsTo("MOAIEaseDriver", [](USLuaState& state) { Alias(state, "setLength", "setSpan"); });
  AddMethodsTo("MOAIPartition", BindEarlierPartition);
  for (const char* layer : {"MOAILayer", "MOAILayer2D"}) AddMethodsTo(layer, BindTransformAsCamera);
  AddMethodsBeside("setNodeLink", [](USLuaState& state) {
    Alias(state, "setDependency", "setNodeLink");
    Alias(state, "clearDependency", "clearNodeLink");
  });
}

}  // namespace tuff::compat
