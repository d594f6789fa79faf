#pragma once

#include <memory>
#include <optional>

#include "moai/tools/port/Connection.h"

namespace tuff {

class LiveGame;

// Reads lines of Lua and commands, and answers in plain text.
class Console {
 public:
  // On standard input and output.
  Console();
  // The first line is the greeting. If it ends in " prompt", there is a person to show prompts to.
  explicit Console(std::unique_ptr<Connection> connection);

  // Returns false once there is nothing more to read or to send.
  bool Serve(LiveGame& game);
  // Shows something that nobody has asked for. The terminal has seen it in the log.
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

}  // namespace tuff
