#include "moai/sim/MOAIEnvironment.h"

#include <random>

#include "moai/files/Disk.h"
#include "moai/files/Path.h"
#include "moai/sim/MOAISim.h"
#include "platform/Machine.h"
#include "platform/SystemName.h"

namespace {

// A version 4 UUID.
std::string GenerateGuid() {
  std::random_device random;
  const auto next16 = [&] { return random() & 0xffffU; };
  return fmt::format("{:08X}-{:04X}-{:04X}-{:04X}-{:04X}{:08X}", random(), next16(),
                     0x4000U | (next16() >> 4U), 0x8000U | (next16() >> 2U), next16(), random());
}

std::optional<std::string> FindLanguage() {
  std::string tag = tuff::platform::GetUserLanguage();
  return tag.empty() ? std::nullopt : std::optional(std::move(tag));
}

std::optional<double> FindSystemMemory() { return tuff::platform::GetInstalledMemory(); }

// The per-user folder is made only at its first use, so this asks of the nearest one that exists.
std::optional<double> FindFreeDiskSpace() {
  std::string folder = MOAISim::Get().GetSettings().userFolder;
  while (tuff::disk::KindOf(folder) != tuff::FileKind::Folder && tuff::FolderOf(folder) != folder)
    folder = std::string(tuff::FolderOf(folder));
  return tuff::platform::GetFreeDiskSpace(folder);
}

}  // namespace

MOAIEnvironment::MOAIEnvironment() { RTTI_SINGLE(MOAIGlobalEventSource) }

void MOAIEnvironment::SetLuaValue(std::string_view key, USLuaValue value) {
  const USLuaScope scope(value ? value.state : USLuaState(USLuaRuntime::Get().GetMainThread()));
  USLuaRuntime::Get().GetClassOf(*this).PushClassTable(scope);
  scope.SetField(-1, key, value);
  // After `extend` under the same name, the global is a copy of the class table.
  scope.PushField(LUA_GLOBALSINDEX, kLuaClassName);
  if (scope.IsType(-1, LUA_TTABLE)) scope.SetField(-1, key, value);
  InvokeListener(EVENT_VALUE_CHANGED, key, value);
}

void MOAIEnvironment::SetResolution(int width, int height) {
  SetValue("horizontalResolution", width);
  SetValue("verticalResolution", height);
}

void MOAIEnvironment::RegisterLuaClass(USLuaState& state) {
  MOAIGlobalEventSource::RegisterLuaClass(state);
  state.Constant("EVENT_VALUE_CHANGED", EVENT_VALUE_CHANGED);
  state.Constant("CONNECTION_TYPE_NONE", 0);
  state.Constant("CONNECTION_TYPE_WIFI", 1);
  state.Constant("CONNECTION_TYPE_WWAN", 2);
  state.Constant("OS_BRAND_ANDROID", "Android");
  state.Constant("OS_BRAND_IOS", "iOS");
  state.Constant("OS_BRAND_LINUX", "Linux");
  state.Constant("OS_BRAND_OSX", "OSX");
  state.Constant("OS_BRAND_UNAVAILABLE", "Unavailable");
  state.Constant("OS_BRAND_WINDOWS", "Windows");
  state.SetField(-1, "osBrand", tuff::platform::GetSystemName());
  state.Field("osBrand", "string", "One of the OS_BRAND constants.");
  state.Field("documentDirectory", "string", "The game's own folder for saves, made at first use.");
  state.Field("horizontalResolution", "integer?", "In pixels, once there is a window.");
  state.Field("verticalResolution", "integer?", "In pixels, once there is a window.");
  state.Field("screenDpi", "integer?", "The screen's density, if the host gives it.");

  state.Function<&GenerateGuid>("generateGUID", "Returns a new random UUID.");
  state.Function<&FindLanguage>("getLanguage",
                                "Returns the player's language, as a tag such as \"pt-BR\".");
  state.Function<&FindFreeDiskSpace>("getFreeDiskSpace",
                                     "Returns the bytes that are free for the game's saves.");
  state.Function<&FindSystemMemory>("getSystemMemory", "Returns the computer's memory in bytes.");
  state.Function("getProcessorCount", "Returns how many threads the computer can run at once.",
                 [] { return tuff::platform::GetProcessorCount(); });
  state.Function("getMACAddress", "Returns twelve zeros: games are not told the real address.",
                 [] { return std::string_view("000000000000"); });
  state.Function<&MOAIEnvironment::SetLuaValue>(
      "setValue", "Stores a field and fires EVENT_VALUE_CHANGED.", "key", Opt("value"));
}
