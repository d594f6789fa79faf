#include "Handover.h"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include "HostError.h"
#include "Launch.h"
#include "Outputs.h"

namespace tuff::host {
namespace {

namespace fs = std::filesystem;

constexpr const char* kHandoverVariable = "TUFF_HANDOVER";

const char* ExecutableOf(std::string_view lua) { return lua == "luajit" ? "tuff-jit" : "tuff"; }
const char* TitleOf(std::string_view lua) { return lua == "luajit" ? "LuaJIT" : "Lua 5.1"; }

fs::path PathOfExecutable(std::string_view lua) {
  const fs::path own = GetOwnPath();
  const bool isExe = own.extension() == ".exe";
  return own.parent_path() / fs::path(ExecutableOf(lua)).concat(isExe ? ".exe" : "");
}

// `asker` says who wants that Lua.
void Choose(const std::string& lua, std::string_view asker, bool isEssential) {
  if (lua.empty() || lua == GetOwnLua()) return;
  const fs::path other = PathOfExecutable(lua);
  // A standalone game's only executable is called tuff, whichever Lua it has.
  std::error_code missing;
  if (is_regular_file(other, missing) && other != GetOwnPath()) throw Handover{lua};
  const std::string problem =
      fmt::format("{} asks for {}, but there is no {} beside {}", asker, TitleOf(lua),
                  ExecutableOf(lua), FromNative(GetOwnPath()));
  if (isEssential) throw HostError("{}", problem);
  fmt::print(stderr, "tuff: warning: {}; using {}\n", problem, TitleOf(GetOwnLua()));
}

void ChooseForSource(const std::string& demand, const std::string& path, bool isScript,
                     bool isEssential) {
  if (!demand.empty()) return Choose(demand, "--lua", true);
  const char* lua = AKUFindLuaOfGame(path.c_str(), isScript);
  Choose(lua ? lua : "", "tuff.json", isEssential);
}

// A recording's first line names the executable that made it.
std::string FindLuaOfRecording(const fs::path& path) {
  constexpr size_t kLongestHeading = 64;
  std::error_code missing;
  if (!fs::is_regular_file(path, missing)) return {};
  std::string heading(kLongestHeading, '\0');
  std::ifstream(path, std::ios::binary).getline(heading.data(), std::ssize(heading));
  for (const char* lua : kLuaNames) {
    if (heading.starts_with(kRecordingOutput.signature) &&
        heading.find(fmt::format("\t{}\t", ExecutableOf(lua))) != std::string::npos) {
      return lua;
    }
  }
  return {};
}

}  // namespace

fs::path GetOwnPath() { return ToNative(platform::GetExecutablePath()); }

void Handover::Run(const platform::Arguments& arguments) const {
  platform::SetVariable(kHandoverVariable, fmt::format("{} {}", lua, starts));
  platform::ReplaceProcess(FromNative(PathOfExecutable(lua)), arguments);
}

int AcceptHandover() {
  const char* value = std::getenv(kHandoverVariable);
  if (!value) return 0;
  std::string lua;
  int starts = 0;
  std::istringstream(value) >> lua >> starts;
  platform::SetVariable(kHandoverVariable, std::nullopt);
  // A misnamed copy would otherwise hand over to itself for ever.
  if (lua != GetOwnLua())
    throw HostError("{} does not have {}", FromNative(GetOwnPath()), TitleOf(lua));
  return starts;
}

void ChooseLuaForGame(const std::string& demand, const std::string& game, bool isEssential) {
  ChooseForSource(demand, game, false, isEssential);
}

void ChooseLuaForPlay(const Options& options) {
  if (options.DescribesApi()) return;
  const std::string recorded =
      options.lua.empty() ? FindLuaOfRecording(ToNative(options.tools.replay)) : "";
  if (!recorded.empty()) return Choose(recorded, "the recording", true);
  const fs::path here = fs::current_path();
  const auto game = std::find_if(options.sources.begin(), options.sources.end(),
                                 [&](const Source& source) { return source.IsGame(here); });
  if (game != options.sources.end()) return ChooseLuaForGame(options.lua, game->text);
  const Source* script = FindMainScript(options.sources, here);
  ChooseForSource(options.lua, script ? script->text : ".", script != nullptr, false);
}

}  // namespace tuff::host
