#pragma once

#include <optional>
#include <string>

namespace tuff::host {

struct TestOptions {
  std::string game = ".";
  std::string folder;  // By default the game's tests/.
  std::string filter;
  std::string lua;
  std::string junitFile;
  double timeLimit = 120;
  bool update = false;
};

struct TestResult {
  std::string file;  // Relative to the tests' folder.
  std::string name;
  std::string failure;  // Empty if it passed.
  std::string output;
  double seconds = 0;
};

struct TestRun {
  // Nothing if no further case of the file passes the filter.
  std::optional<TestResult> result;
  // The index of the next case that passes the filter.
  std::optional<int> nextCase;
};

// Starts the game in a process of its own, with an empty per-user folder, and runs the file's first
// case from `firstCase` on that passes the filter.
TestRun RunTestCase(const TestOptions& options, const std::string& file, int firstCase);

}  // namespace tuff::host
