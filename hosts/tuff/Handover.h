#pragma once

#include <filesystem>
#include <string>

#include "Options.h"
#include "platform/Process.h"

// Each Lua has an executable of its own, and they lie side by side. One that is given a game for
// the other hands the whole command line over to it.
namespace tuff::host {

std::filesystem::path GetOwnPath();

// Thrown up to main, so that the window, the port and all files are closed in order first.
struct Handover {
  // Replaces this process with the other executable, or throws.
  [[noreturn]] void Run(const platform::Arguments& arguments) const;

  std::string lua;
  int starts = 0;  // How often the game has started so far, under --dev.
};

// Call it first of all. Returns the `starts` of the handover that began this process, or 0.
int AcceptHandover();

// These return if this executable is the one to go on, and otherwise throw a Handover. They need a
// current context. `demand` is the value of --lua, which comes before the game's own setting.
//
// If the other executable is missing, a demand or `isEssential` is an error. A game's setting gives
// way with a notice, since most games run on both.
void ChooseLuaForGame(const std::string& demand, const std::string& game, bool isEssential = false);
void ChooseLuaForPlay(const Options& options);

}  // namespace tuff::host
