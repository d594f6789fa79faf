#include "moai/tools/debugger/Breakpoints.h"

#include <algorithm>
#include <iterator>
#include <sstream>

#include "moai/files/Disk.h"

namespace tuff {
namespace {

// The result is indexed by line number. Each line is judged alone, so a long string counts as code.
std::vector<bool> FindLinesWithCode(const std::string& path) {
  constexpr const char* kSpace = " \t\r";
  std::vector<bool> hasCode(1);
  std::istringstream file(*disk::ReadFile(path));
  bool isInComment = false;
  for (std::string line; std::getline(file, line);) {
    line.erase(0, line.find_first_not_of(kSpace));
    const bool isCommented = isInComment || line.starts_with("--[[");
    isInComment = isCommented && line.find("]]") == std::string::npos;
    line.erase(std::min(line.find("--"), line.size()));
    line.erase(line.find_last_not_of(kSpace) + 1);
    hasCode.push_back(!isCommented && !line.empty() && line != "else" && line != "do" &&
                      line != "repeat");
  }
  return hasCode;
}

}  // namespace

const std::vector<Breakpoint>& Breakpoints::Set(const std::string& path,
                                                std::vector<Breakpoint> breakpoints) {
  const std::vector<bool> hasCode = FindLinesWithCode(path);
  for (Breakpoint& breakpoint : breakpoints) {
    auto line = static_cast<size_t>(std::max(breakpoint.line, 1));
    while (line < hasCode.size() && !hasCode[line]) ++line;
    breakpoint.line = line < hasCode.size() ? static_cast<int>(line) : 0;
  }
  const std::vector<Breakpoint>& placed = mByFile[disk::RealPath(path)] = std::move(breakpoints);
  mLines.clear();
  for (const auto& [file, list] : mByFile) {
    for (const Breakpoint& breakpoint : list) {
      mLines.resize(std::max(mLines.size(), static_cast<size_t>(breakpoint.line) + 1));
      mLines[breakpoint.line] = breakpoint.line > 0;
    }
  }
  return placed;
}

std::vector<Breakpoint> Breakpoints::Find(const std::string& realPath, int line) const {
  std::vector<Breakpoint> found;
  if (const auto file = mByFile.find(realPath); file != mByFile.end()) {
    std::copy_if(file->second.begin(), file->second.end(), std::back_inserter(found),
                 [&](const Breakpoint& each) { return each.line == line; });
  }
  return found;
}

}  // namespace tuff
