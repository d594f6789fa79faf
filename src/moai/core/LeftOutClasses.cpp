#include "moai/core/LeftOutClasses.h"

#include <fmt/format.h>

#include <array>

#include "uslua/USLuaRuntime.h"

namespace tuff {
namespace {

struct LeftOut {
  std::string_view names;  // Prefixes of class names, each followed by a space.
  std::string_view reason;
};

constexpr auto kLeftOut = std::to_array<LeftOut>({
    {"MOAIAdColony MOAIApp MOAIBilling MOAIBrowser MOAIChartBoost MOAICrittercism MOAIDialog "
     "MOAIFacebook MOAIFlurry MOAIGameCenter MOAIGooglePlay MOAIKeyboard MOAIMobileAppTracker "
     "MOAIMoviePlayer MOAINotifications MOAIPlayhaven MOAISafari MOAITapjoy MOAITstore MOAITwitter "
     "MOAIVungle MOAIWebView MOAIAudioSampler ",
     "it is a service of phones"},
    {"MOAIFmod ", "FMOD is proprietary; MOAIUntzSound plays sound"},
    {"MOAIParser ", "there is no GOLD parser; a Lua library such as LPeg can do its work"},
    {"MOAIHttpServer ", "there is no web server; require \"socket\" can accept connections"},
    {"MOAIHarness MOAILayoutFrame MOAIProfilerReportBox MOAITestMgr ",
     "it was a tool or an experiment of Moai's own"},
    {"MOAICollision MOAIMaterial MOAIMatrix MOAIPinTransform MOAIRegion MOAISelectionMesh "
     "MOAIStreamAdapter MOAIVectorTesselator MOAIVertexFormatMgr MOAIGfxBuffer MOAIGeometryWriter "
     "MOAIByteStream MOAINodeMgr MOAIGfxResourceMgr ",
     "it came after Moai 1.5"},
    {"MOAIGraphicsProp ", "it is a later name of MOAIProp or MOAIProp2D"},
    {"MOAIPartitionViewLayer ", "it is a later name of MOAILayer"},
    {"MOAIGfxMgr ", "it is a later name of MOAIGfxDevice"},
    {"MOAITextLabel ", "it is a later name of MOAITextBox"},
});

bool BeginsWithOneOf(std::string_view name, std::string_view beginnings) {
  for (size_t start = 0; start < beginnings.size();) {
    const size_t end = beginnings.find(' ', start);
    if (name.starts_with(beginnings.substr(start, end - start))) return true;
    start = end + 1;
  }
  return false;
}

std::string ExplainNilGlobal(std::string_view message) {
  constexpr std::string_view kBefore = "attempt to index global '";
  const size_t found = message.find(kBefore);
  if (found == std::string_view::npos) return {};
  message.remove_prefix(found + kBefore.size());
  const std::string_view name = message.substr(0, message.find('\''));
  for (const LeftOut& group : kLeftOut) {
    if (!BeginsWithOneOf(name, group.names)) continue;
    return fmt::format("Tuff leaves out {}: {}. See docs/moai-compatibility.md.", name,
                       group.reason);
  }
  return {};
}

}  // namespace

void ExplainLeftOutClasses() { USLuaRuntime::Get().SetErrorExplainer(ExplainNilGlobal); }

}  // namespace tuff
