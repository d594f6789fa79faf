#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace tuff::host {

// Something to run at start-up.
struct Source {
  enum class Kind { Code, Path };

  // Whether it is a folder or a zip, as seen from where the command was given.
  bool IsGame(const std::filesystem::path& startFolder) const;

  Kind kind;
  std::string text;
};

// Finds the script that decides which game the scripts before any folder or zip belong to. It is
// the last that is a main.lua or has a tuff.json beside it, or else the last. Null if there is
// none.
const Source* FindMainScript(const std::vector<Source>& sources,
                             const std::filesystem::path& startFolder);

}  // namespace tuff::host
