#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "moai/core/Result.h"
#include "moai/input/InputEvent.h"
#include "moai/sim/HostEvent.h"
#include "moai/sim/SimSettings.h"
#include "moai/tools/replay/RunState.h"

// A replay is a line for each entry, in the order in which they happened: a word, then fields, with
// tabs between. It is written as it goes, so a crash leaves all that led up to it.
namespace tuff::tape {

// Version 1 had only the per-user folder's files, and checksums that covered less.
constexpr int kVersion = 2;

// In seconds since 1970. A clock that counts nanoseconds in 64 bits ends soon after.
constexpr double kLatestDate = 9e9;

// A replay's first entry.
struct Start {
  std::string interpreter;
  uint32_t seed = 0;
  bool strict = false;
  WindowSettings window;
  int version = kVersion;
};

// What a path starts from, so that it means the same on another machine.
enum class Root : uint8_t { UserFolder, Game, BesideGame, Home, Disk };

// What the game found at a path. It is written before the game first uses it, wherever in the
// replay that is, and holds from the start.
struct Found {
  enum class Kind : uint8_t {
    File,
    MoreBytes,  // Continues the file of the previous entry.
    Folder,
    NothingElse,  // Nothing is at the path or below it but what other entries name.
    Asset,        // The game's own file, which is not brought back. `bytes` is a checksum, if any.
  };

  Kind kind = Kind::File;
  Root root = Root::UserFolder;
  std::string path;
  std::string bytes;
  double modified = 0;  // A file's date, in seconds since 1970.
};
// These two entries have the checksums that the run had reached by then.
struct Frame {
  RunState state;
  double deviceTime = 0;  // Not in version 1.
};
struct End {
  RunState state;
};
struct Step {
  double seconds = 0;
};
// What a function that reads the world outside has returned, each in the syntax of saves.
struct Answer {
  std::string question;  // The function's name, then a space and a checksum if it had arguments.
  std::vector<std::string> results;
};

using Entry = std::variant<Start, Frame, End, Step, Answer, InputEvent, HostEvent, Found>;

// Returns the line without its line end.
std::string Format(const Entry& entry);
Result<Entry> Parse(std::string_view line);

}  // namespace tuff::tape
