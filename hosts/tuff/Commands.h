#pragma once

#include <span>

namespace tuff::host {

// What `tuff NAME` does in place of playing a game.
struct Command {
  const char* name;
  const char* summary;  // Null for a command that only tuff itself gives.
  // The arguments start with the name. Returns the exit status, or throws a HostError.
  int (*run)(int argc, const char* const* argv);
};

std::span<const Command> GetCommands();

}  // namespace tuff::host
