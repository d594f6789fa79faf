#include "driver/Fuzz.h"

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>

#include "aku/Modules.h"
#include "moai/files/FileSystem.h"

namespace tuff::fuzz {
namespace {

std::map<std::string, Target>& GetTargets() {
  static std::map<std::string, Target> targets;
  return targets;
}

Target ChooseTarget() {
  const char* name = std::getenv("TUFF_FUZZ_TARGET");
  if (name && GetTargets().contains(name)) return GetTargets().at(name);
  std::fputs("set TUFF_FUZZ_TARGET to one of:", stderr);
  for (const auto& known : GetTargets()) std::fprintf(stderr, " %s", known.first.c_str());
  std::fputs("\n", stderr);
  std::exit(2);
}

struct Session {
  Session() {
    Require(mkdtemp(scratch.data()) != nullptr, "a scratch folder can be made");
    context.GetLog().SetSink([](USLogLevel, std::string_view) {});
    StartModules(context);
    Require(static_cast<bool>(FileSystem::Get().SetWorkingDirectory(scratch)), "it can be entered");
  }
  ~Session() { std::filesystem::remove_all(scratch); }

  Target target = ChooseTarget();
  std::string scratch = std::filesystem::temp_directory_path() / "tuff-fuzz-XXXXXX";
  MOAIContext context;
};

Session& GetSession() {
  static Session session;
  return session;
}

}  // namespace

Registration::Registration(const char* name, Target target) { GetTargets()[name] = target; }

void Require(bool holds, const char* claim) {
  if (holds) return;
  std::fprintf(stderr, "does not hold: %s\n", claim);
  std::abort();
}

std::string WriteInput(std::string_view bytes) {
  std::string path = GetSession().scratch + "/input";
  std::filesystem::remove(path);  // Some file systems wait for the disk when a file is rewritten.
  Require((std::ofstream(path, std::ios::binary) << bytes).flush().good(), "the input is written");
  return path;
}

void RunLua(const char* chunk, std::string_view bytes) {
  const USLuaScope scope;
  int status = luaL_loadstring(scope, chunk);
  if (status == 0) status = lua_pcall(scope, scope.Push(bytes), 0, 0);
  Require(status == 0, scope.GetValue<const char*>(-1, "the chunk raises no error"));
}

}  // namespace tuff::fuzz

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  auto& session = tuff::fuzz::GetSession();
  session.target({reinterpret_cast<const char*>(data), size});
  session.context.GetLog().FlushWarnings();
  session.context.SweepIfIdle();
  return 0;
}
