#include "Runtime.h"

#include <algorithm>
#include <array>
#include <lua.hpp>
#include <set>
#include <sstream>

#include "Files.h"
#include "Handover.h"
#include "platform/Library.h"

namespace tuff::host {
namespace {

namespace fs = std::filesystem;

// The C library works only with the machine's own loader.
constexpr auto kMachineOnly =
    std::to_array<std::string_view>({"ld-", "libc.so", "libm.so", "libdl.so", "libpthread.so",
                                     "librt.so", "libresolv.so", "libmvec.so"});
// Graphics and sound drivers load these too, and may need later versions than ours. So the
// machine's come first.
constexpr auto kMachineFirst = std::to_array<std::string_view>(
    {"libstdc++.", "libgcc_s.", "libEGL.", "libGL", "libOpenGL.", "libX", "libxcb", "libwayland",
     "libasound.", "libz.", "libzstd.", "liblzma.", "libffi.", "libbsd.", "libmd.", "libglib-",
     "libpcre"});
// The modules that Moai had built in, as `require` names them.
constexpr auto kLuaModules = std::to_array<std::string_view>(
    {"lfs", "ltn12", "luasql/sqlite3", "mime", "mime/core", "socket", "socket/core", "socket/ftp",
     "socket/headers", "socket/http", "socket/smtp", "socket/tp", "socket/url"});
// The packages, apart from Lua's, that are linked or compiled into the executable.
constexpr auto kBuiltInPackages = std::to_array<std::string_view>(
    {"fonts-dejavu-core", "libcli11-dev", "libfast-float-dev", "libglm-dev", "lua-bitop-dev",
     "lua-compat53-dev", "nlohmann-json3-dev"});

constexpr std::string_view kLauncher = R"(#!/bin/sh
script=$(readlink -f -- "$0")
runtime=${{script%/*}}/runtime
machine={machine}/usr/lib64:/usr/lib
export LD_LIBRARY_PATH="$runtime/lib:${{LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}}$machine:$runtime/spare"
export LUA_PATH=";;$runtime/lua/?.lua" LUA_CPATH=";;$runtime/lua/?.so"
export TUFF_LUA={lua}
exec "$runtime/tuff" "$@" "${{script%/*}}"/{zip}
)";

template <class Prefixes>
bool StartsWithAny(const fs::path& library, const Prefixes& prefixes) {
  const std::string name = library.filename().string();
  return std::any_of(prefixes.begin(), prefixes.end(),
                     [&](std::string_view prefix) { return name.starts_with(prefix); });
}

std::string QuoteForShell(std::string_view text) {
  std::string quoted = "'";
  for (const char letter : text)
    quoted += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
  return quoted + '\'';
}

void Copy(const fs::path& from, const fs::path& to) {
  create_directories(to.parent_path());
  copy_file(from, to, fs::copy_options::overwrite_existing);
}

// Searches the absolute patterns of package[field]. Returns an empty path if none has the module.
fs::path FindLuaModule(const char* field, std::string_view module) {
  lua_State* L = AKUGetLuaState();
  lua_getglobal(L, "package");
  lua_getfield(L, -1, field);
  std::istringstream patterns(lua_tostring(L, -1));
  lua_pop(L, 2);
  for (std::string pattern; std::getline(patterns, pattern, ';');) {
    const size_t blank = pattern.find('?');
    if (!pattern.starts_with('/') || blank == std::string::npos) continue;
    if (fs::exists(pattern.replace(blank, 1, module))) return pattern;
  }
  return {};
}

// Native modules are also loaded, which reveals the libraries that they need.
std::set<fs::path> CopyLuaModules(const fs::path& folder) {
  std::set<fs::path> copied;
  for (const std::string_view module : kLuaModules) {
    for (const char* field : {"path", "cpath"}) {
      const fs::path file = FindLuaModule(field, module);
      if (file.empty()) continue;
      Copy(file, (folder / module).replace_extension(file.extension()));
      copied.insert(file);
      if (file.extension() != ".so") continue;
      if (const platform::Library loaded(file); !loaded)
        throw HostError("cannot load the module {}: {}", module, loaded.GetError());
    }
  }
  return copied;
}

// Debian and its kin keep a list of each package's files, and a notice of its licence.
void CopyLicences(const std::set<fs::path>& files, const fs::path& folder) {
  std::set<std::string> names;
  for (const fs::path& file : files) names.insert(canonical(file).filename().string());
  const std::string_view luaPackage =
      GetOwnLua() == "luajit" ? "libluajit-5.1-dev" : "liblua5.1-0-dev";
  std::error_code noDatabase;
  for (const fs::directory_entry& entry :
       fs::directory_iterator("/var/lib/dpkg/info", noDatabase)) {
    const fs::path& list = entry.path();
    if (list.extension() != ".list") continue;
    const std::string stem = list.stem().string();
    const std::string package = stem.substr(0, stem.find(':'));
    bool isShipped = package == luaPackage ||
                     std::find(kBuiltInPackages.begin(), kBuiltInPackages.end(), package) !=
                         kBuiltInPackages.end();
    std::ifstream lines(list);
    for (std::string line; !isShipped && std::getline(lines, line);) {
      isShipped =
          line.find(".so") != std::string::npos && names.contains(line.substr(line.rfind('/') + 1));
    }
    const fs::path notice = fs::path("/usr/share/doc") / package / "copyright";
    if (isShipped && exists(notice)) Copy(notice, folder / (package + ".txt"));
  }
}

}  // namespace

std::string GetStandaloneSuffix() { return "-linux"; }

void CopyRuntime(const fs::path& folder, const std::string& name) {
  const fs::path runtime = folder / "runtime";
  if (name == "runtime") throw HostError("a standalone game cannot be called runtime");
  Copy(GetOwnPath(), runtime / "tuff");

  std::set<fs::path> shipped = CopyLuaModules(runtime / "lua");
  std::string machineFolder;
  for (const fs::path library : platform::ListLoadedLibraries()) {
    if (library.filename().string().starts_with("libc.so"))
      machineFolder = canonical(library.parent_path()).string() + ':';
    if (StartsWithAny(library, kMachineOnly) || !shipped.insert(library).second) continue;
    Copy(library,
         runtime / (StartsWithAny(library, kMachineFirst) ? "spare" : "lib") / library.filename());
  }
  // The engine opens libcurl at first use. The machine's own knows where its certificates are.
  const platform::Library curl("libcurl.so.4");
  for (const fs::path library : platform::ListLoadedLibraries()) {
    if (!StartsWithAny(library, kMachineOnly) && shipped.insert(library).second)
      Copy(library, runtime / "spare" / library.filename());
  }
  CopyLicences(shipped, runtime / "licences");

  const fs::path launcher = folder / name;
  WriteTextFile(launcher, fmt::format(kLauncher, fmt::arg("machine", machineFolder),
                                      fmt::arg("lua", GetOwnLua()),
                                      fmt::arg("zip", QuoteForShell(name + ".zip"))));
  permissions(launcher, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
              fs::perm_options::add);
}

}  // namespace tuff::host
