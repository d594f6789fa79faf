#include "Sources.h"

#include <locale>

#include "Files.h"

namespace tuff::host {

bool Source::IsGame(const std::filesystem::path& startFolder) const {
  const std::filesystem::path path = GetPathFrom(startFolder, text);
  std::error_code ignored;
  std::string extension = FromNative(path.extension());
  for (char& letter : extension) letter = std::tolower(letter, std::locale::classic());
  return kind == Kind::Path && (extension == ".zip" || is_directory(path, ignored));
}

const Source* FindMainScript(const std::vector<Source>& sources,
                             const std::filesystem::path& startFolder) {
  const Source* last = nullptr;
  const Source* lastOfAGame = nullptr;
  for (const Source& source : sources) {
    if (source.IsGame(startFolder)) break;
    if (source.kind == Source::Kind::Code) continue;
    last = &source;
    const std::filesystem::path path = GetPathFrom(startFolder, source.text);
    std::error_code ignored;
    if (path.filename() == "main.lua" || exists(path.parent_path() / "tuff.json", ignored))
      lastOfAGame = &source;
  }
  return lastOfAGame ? lastOfAGame : last;
}

}  // namespace tuff::host
