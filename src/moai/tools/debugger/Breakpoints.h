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

class Breakpoints {
 public:
  // Replaces a file's breakpoints. Moves each down to a line that has code, and returns them.
  const std::vector<Breakpoint>& Set(const std::string& path, std::vector<Breakpoint> breakpoints);

  // Whether any file has a breakpoint on that line. It is called for every line that runs.
  bool HasLine(int line) const { return static_cast<size_t>(line) < mLines.size() && mLines[line]; }
  // The path is from disk::RealPath, so that the editor and the game agree on the name of a file.
  // Several may have been moved to one line.
  std::vector<Breakpoint> Find(const std::string& realPath, int line) const;

 private:
  std::map<std::string, std::vector<Breakpoint>> mByFile;
  std::vector<bool> mLines;
};

}  // namespace tuff
