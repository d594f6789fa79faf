#pragma once

#include <stdexcept>
#include <string>

#include "platform/Process.h"

namespace tuff::host {

// What the executable that was started tells the code that all of them share.
struct Launch {
  std::string lua;  // As tuff.json names it.
  // Set for a player who has no terminal to read an error in.
  void (*showDialog)(const char* message) = nullptr;
};

// Runs a command line, and returns the exit status.
int Run(Launch launch, const platform::Arguments& arguments);

const std::string& GetOwnLua();
// Tells a player without a terminal of an error that ends the run.
void ShowInDialog(const std::exception& error);

// Ends a second start of a game, which has asked the first to come to the front.
struct AlreadyRunning : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace tuff::host
