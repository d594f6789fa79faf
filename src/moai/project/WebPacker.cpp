#include "moai/project/WebPacker.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "moai/core/Unicode.h"
#include "moai/files/Crc32.h"
#include "moai/files/Disk.h"
#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"
#include "moai/files/ZipWriter.h"
#include "moai/project/NativeCode.h"
#include "moai/project/PackIdentity.h"
#include "moai/project/Packer.h"
#include "moai/project/WebScripts.h"

// The names of files here are also those of hosts/web.
namespace tuff {
namespace {

constexpr const char* kWebGameFile = "game.data";

// What a game's files show that it needs or cannot have.
struct WebSurvey {
  std::set<std::string> parts;  // The player's libraries that the page should fetch ahead.
  std::vector<std::string> faults;
  std::string warnings;
};

// A part that this misses still loads at its first use, only later.
void NoteParts(std::string_view start, std::set<std::string>& parts) {
  const bool isVorbis = start.starts_with("OggS") && start.find("\x01vorbis") != std::string::npos;
  const bool isWave = start.starts_with("RIFF") && start.find("WAVE") == 8;
  const bool isMp3 = start.starts_with("ID3") || start.starts_with("\xFF\xFB");
  const bool isOtherSound =
      isWave || isMp3 || start.starts_with("fLaC") || (start.starts_with("OggS") && !isVorbis);
  if (isVorbis || isOtherSound) parts.insert("sound.wasm");
  if (isOtherSound) parts.insert("formats.wasm");
  if (start.starts_with("\xFF\xD8\xFF")) parts.insert("jpeg.wasm");
}

// Whether a text has letters or signs of the default font that the player has not built in.
bool MayNeedWholeFont(std::string_view text) {
  while (!text.empty()) {
    const auto [code, size] = ReadUtf8(text);
    if ((code >= 0x180 && code < 0x2000) || (code >= 0x2190 && code < 0x2C00)) return true;
    text.remove_prefix(std::max<size_t>(size, 1));
  }
  return false;
}

void SurveyScript(const std::string& path, const PackedGame& game, WebSurvey& survey) {
  const std::string source = *FileSystem::Get().ReadScript(path);
  if (source.starts_with(LUA_SIGNATURE)) {
    survey.faults.push_back(
        fmt::format("{} is precompiled, and a browser's Lua reads only source", path));
    return;
  }
  if (source.find("MOAIUntz") != std::string::npos) survey.parts.insert("sound.wasm");
  if (MayNeedWholeFont(source)) survey.parts.insert("font.wasm");
  for (const auto& [line, module] : pack::FindModuleUses(source)) {
    std::string file = module;
    std::ranges::replace(file, '.', '/');
    const auto has = [&](const char* end) {
      return std::ranges::binary_search(game.paths, file + end);
    };
    if (std::ranges::count(game.settings.nativeModules, module) > 0) continue;
    if (has(".lua") || !(pack::IsDesktopModule(module) || has(".so") || has(".dll"))) continue;
    survey.warnings +=
        fmt::format("warning: {}:{}: {} is not available in a browser\n", path, line, module);
  }
}

WebSurvey Survey(const PackedGame& game) {
  WebSurvey survey;
  for (const std::string& path : game.paths) {
    const std::string name = FoldCase(path);
    if (std::ranges::any_of(name, [](unsigned char byte) { return byte > 127; }))
      survey.parts.insert("case.wasm");
    if (name.ends_with(".po") || name.ends_with(".mo")) survey.parts.insert("font.wasm");
    if (name.ends_with(".lua")) {
      SurveyScript(path, game, survey);
    } else if (name.ends_with(".so") || name.ends_with(".dll")) {
      survey.warnings += fmt::format(
          "warning: {} is a native module or a plug-in, which a browser cannot load\n", path);
    } else if (const Result<InputFilePtr> file = FileSystem::Get().OpenRead(path)) {
      std::string start(64, '\0');
      start.resize((*file)->Read(start.data(), start.size()));
      NoteParts(start, survey.parts);
    }
  }
  return survey;
}

std::string EscapeHtml(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    const bool isSpecial = std::string_view("&<>\"'").find(c) != std::string_view::npos;
    escaped += isSpecial ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
  }
  return escaped;
}

// One pass, so that a value is never read for blanks itself.
std::string FillPage(std::string_view page, const std::map<std::string, std::string>& values) {
  std::string filled;
  while (!page.empty()) {
    const auto blank = std::ranges::find_if(
        values, [&](const auto& value) { return page.starts_with(value.first); });
    filled += blank == values.end() ? std::string(1, page[0]) : EscapeHtml(blank->second);
    page.remove_prefix(blank == values.end() ? 1 : blank->first.size());
  }
  return filled;
}

// Collects the site's files in its folder. After a failure it does nothing more.
class WebSite {
 public:
  explicit WebSite(const WebPackPaths& paths) : mPaths(paths) {}

  const Status& GetStatus() const { return mStatus; }

  std::string Read(const std::string& path) {
    Result<std::string> bytes = disk::ReadFile(path);
    if (!bytes) Fail(fmt::format("cannot read {}: {}", path, bytes.GetReason()));
    return std::move(*bytes);
  }
  std::string ReadPlayer(std::string_view name) { return Read(JoinPath(mPaths.player, name)); }

  // Returns the file's address, which changes with its content.
  std::string Add(const std::string& name, std::string_view bytes) {
    const std::string path = JoinPath(mPaths.folder, name);
    if (mStatus) mStatus = disk::WriteFile(path, bytes);
    mSources.push_back({name, path, name != kWebGameFile});
    const std::string checksum = fmt::format("{:08x}", Crc32(bytes));
    mFiles[name] = {{"size", bytes.size()}, {"checksum", checksum}};
    return fmt::format("{}?v={}", name, checksum);
  }

  void Fail(std::string reason) {
    if (mStatus) mStatus = Failure{EINVAL, std::move(reason)};
  }

  const nlohmann::json& DescribeFiles() const { return mFiles; }
  Status WriteArchive() const { return WriteZip(mPaths.zip, mSources, pack::MakeComment("")); }

 private:
  const WebPackPaths& mPaths;
  Status mStatus;
  std::vector<ZipSource> mSources;
  nlohmann::json mFiles;
};

std::string AddIcon(WebSite& site, const std::string& path) {
  if (path.empty()) return site.Add("icon.svg", site.ReadPlayer("icon.svg"));
  return site.Add("icon.png", site.Read(FileSystem::Get().Locate(path).path));
}

std::string ReadPage(WebSite& site, const WebPackPaths& paths) {
  if (paths.page.empty()) return site.ReadPlayer("index.html");
  Result<std::string> page = DecodeText(site.Read(paths.page)).ToResult();
  if (!page) site.Fail(fmt::format("{}: {}", paths.page, page.GetReason()));
  for (const char* needed : {"tuff-canvas", "{{player}}"}) {
    if (page->find(needed) == std::string::npos)
      site.Fail(fmt::format("{} has no {}; see docs/shipping.md", paths.page, needed));
  }
  return std::move(*page);
}

}  // namespace

Result<std::string> PackWebGame(WebPackPaths paths) {
  if (Status free = RequireReplaceablePack(paths.zip); !free) return free.GetFailure();
  const std::string gamePath = JoinPath(paths.folder, kWebGameFile);
  const Result<PackedGame> game = PackGame(gamePath, native::kWeb);
  if (!game) return game.GetFailure();
  if (game->settings.HasNativeCode())
    paths.player = FileSystem::Get().Locate(native::FolderFor(native::kWeb)).path;
  const WebSurvey survey = Survey(*game);
  if (!survey.faults.empty())
    return Failure{EINVAL, fmt::format("{}", fmt::join(survey.faults, "\n"))};

  WebSite site(paths);
  site.Add(kWebGameFile, site.Read(gamePath));
  for (const FolderEntry& entry : disk::List(paths.player)) {
    if (entry.name.ends_with(".wasm")) site.Add(entry.name, site.ReadPlayer(entry.name));
  }
  const std::string name(NameOf(FileSystem::Get().Locate(".").path));
  const nlohmann::json description{
      {"name", name}, {"files", site.DescribeFiles()}, {"parts", survey.parts}};
  const std::string script =
      fmt::format("'use strict';\n{{\nconst GAME = {};\n{}{}}}\n",
                  description.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace),
                  site.ReadPlayer("tuff.js"), site.ReadPlayer("start.js"));
  const std::map<std::string, std::string> blanks{
      {"{{title}}", game->settings.title.empty() ? name : game->settings.title},
      {"{{version}}", game->settings.gameVersion},
      {"{{icon}}", AddIcon(site, game->settings.icon)},
      {"{{player}}", site.Add("tuff.js", script)}};
  site.Add("index.html", FillPage(ReadPage(site, paths), blanks));
  site.Add("licences.txt", site.ReadPlayer("licences.txt"));
  if (!site.GetStatus()) return site.GetStatus().GetFailure();
  if (Status written = site.WriteArchive(); !written) return written.GetFailure();
  return game->report + survey.warnings;
}

}  // namespace tuff
