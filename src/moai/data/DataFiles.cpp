#include "moai/data/DataFiles.h"

#include <algorithm>

#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"

namespace tuff {

void Problems::Add(const std::string& message) {
  USWarn<"data.fileProblem", "{}">(message);
  mText.append(mText.empty() ? "" : "\n").append(message);
}

USLuaPushed Problems::PushOutcome(const USLuaState& state) const {
  return {mText.empty() ? state.Push(true) : state.PushAll(nullptr, mText)};
}

void Problems::Catch(std::string_view path, int line, const std::function<void()>& read) {
  try {
    read();
  } catch (const SjsonError& error) {
    Add(fmt::format("{}:{}: {}", path, error.GetLine(), error.what()));
  } catch (const USLuaRefusal& refusal) {
    Add(fmt::format("{}:{}: {}", path, line, refusal.what()));
  }
}

std::vector<std::string> ListFiles(std::string_view folder,
                                   std::initializer_list<std::string_view> suffixes,
                                   Problems& problems) {
  const Result<std::vector<FolderEntry>> entries = FileSystem::Get().List(folder);
  if (!entries) {
    problems.Add(fmt::format("cannot read \"{}\": {}", folder, entries.GetReason()));
    return {};
  }
  std::vector<std::string> paths;
  for (const FolderEntry& entry : *entries) {
    const std::string name = FoldCase(entry.name);
    const auto fits = [&](std::string_view suffix) { return name.ends_with(suffix); };
    // Editors and archivers leave hidden files beside the real ones.
    if (entry.kind == FileKind::File && !name.starts_with('.') &&
        std::ranges::any_of(suffixes, fits)) {
      paths.push_back(JoinPath(std::string(folder), entry.name));
    }
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

std::optional<SjsonValue> ReadDataFile(const std::string& path, Problems& problems) {
  const Result<std::string> text = FileSystem::Get().ReadText(path);
  if (!text) {
    problems.Add(fmt::format("cannot read \"{}\": {}", path, text.GetReason()));
    return std::nullopt;
  }
  std::optional<SjsonValue> accepted;
  problems.Catch(path, 1, [&] {
    SjsonValue document = ParseSjson(*text);
    if (document.Find("version")) {
      const SjsonValue& version = document.Get("version", SjsonValue::Kind::Number);
      if (version.number != 1) {
        throw SjsonError(version.line, fmt::format("the file has version {}, and this engine reads "
                                                   "version 1",
                                                   version.number));
      }
    }
    accepted = std::move(document);
  });
  return accepted;
}

}  // namespace tuff
