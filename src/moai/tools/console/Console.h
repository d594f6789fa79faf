#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "moai/tools/port/Connection.h"

namespace tuff {

class LiveGame;

// A client adds this to its greeting if a person is typing, to whom the console then shows prompts.
constexpr std::string_view kPromptRequest = " prompt";

// Reads lines of Lua and commands, and answers in plain text.
class Console {
 public:
  // Uses standard input and output.
  Console();
  // The connection's first line is the greeting.
  explicit Console(std::unique_ptr<Connection> connection);

  // Returns false once there is nothing more to read or to send.
  bool Serve(LiveGame& game);
  // Shows a remote console lines of the log, which the game's own terminal has shown already.
  void Announce(std::string_view text);

 private:
  std::optional<std::string> TakeLine();
  bool RunCommand(std::string_view line, LiveGame& game);
  void RunLine(const std::string& line, LiveGame& game);

  std::unique_ptr<Connection> mConnection;
  std::string mUnfinishedCode;
  bool mAwaitsGreeting = false;
  bool mShowsPrompts = false;
  bool mOwesPrompt = true;
};

// Passes standard input to the console of the game that listens on the port, and its answers to
// standard output, until the game closes the connection. Throws if no game answers.
void RunConsoleClient(uint16_t port);

}  // namespace tuff
