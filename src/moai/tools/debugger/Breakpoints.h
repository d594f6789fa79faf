#pragma once

#include <map>
#include <string>
#include <vector>

namespace tuff {

struct Breakpoint {
  int line = 0;  // 0 if the file has no code from there on.
  std::string condition;
  std::string logMessage;  // Shown in place of a stop.
};

// The path by which a file is known here, whatever links lead to it.
std::string CanonicalPath(const std::string& path);

class Breakpoints {
 public:
  // Replaces those of a file. Each moves down to a line that has code; returns them so.
  const std::vector<Breakpoint>& Set(const std::string& path, std::vector<Breakpoint> breakpoints);

  // In any file. This is asked for every line that runs.
  bool HasLine(int line) const { return static_cast<size_t>(line) < mLines.size() && mLines[line]; }
  const Breakpoint* Find(const std::string& canonicalPath, int line) const;

 private:
  std::map<std::string, std::vector<Breakpoint>> mByFile;
  std::vector<bool> mLines;
};

}  // namespace tuff
