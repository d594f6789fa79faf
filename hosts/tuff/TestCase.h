#pragma once

#include <string>

#include "platform/Process.h"

// The side of `tuff test` that runs in a case's own process.
namespace tuff::host {

// It looks like an option, so that it hides no game's folder.
constexpr const char* kTestCaseCommand = "--test-case";

struct CaseRequest {
  // The command line that asks for this.
  platform::Arguments ToArguments() const;

  std::string game;
  std::string folder;
  std::string file;  // Relative to `folder`.
  std::string filter;
  // The process reports through files in this folder, which outlast a crash. It writes `loaded`
  // after the scripts, the case's `name` and the `next` case's index at its start, and then
  // `ended`.
  std::string scratch;
  int firstCase = 0;
  bool update = false;
};

// Plays the file's first case from `firstCase` on that passes the filter. Returns the exit status.
int PlayTestCase(int argc, const char* const* argv);

}  // namespace tuff::host
