#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "moai/files/Result.h"
#include "moai/input/InputEvent.h"
#include "moai/replay/RunState.h"
#include "moai/sim/HostEvent.h"
#include "moai/sim/Project.h"

// A replay is a line for each entry, in the order in which they happened: a word, then fields, with
// tabs between. It is written as it goes, so a crash leaves all that led up to it.
namespace tuff::tape {

constexpr int kVersion = 1;

// The first.
struct Start {
  std::string interpreter;
  uint32_t seed = 0;
  bool strict = false;
  WindowSettings window;
};
// Of the per-user folder, as the run found it.
struct File {
  std::string path;
  std::string bytes;
};
// An empty one, likewise.
struct Folder {
  std::string path;
};
// Each has the state that the run had reached by then.
struct Frame {
  RunState state;
};
struct End {
  RunState state;
};
struct Step {
  double seconds = 0;
};
// What a function that reads the world outside has returned, each in the syntax of saves.
struct Answer {
  std::string function;
  std::vector<std::string> results;
};

using Entry = std::variant<Start, File, Folder, Frame, End, Step, Answer, InputEvent, HostEvent>;

// Without a line end.
std::string Format(const Entry& entry);
Result<Entry> Parse(std::string_view line);

}  // namespace tuff::tape
