#include <fmt/core.h>

#include <stdexcept>
#include <system_error>

#include "moai/tools/console/Console.h"
#include "moai/tools/port/DevPort.h"
#include "platform/Terminal.h"

namespace tuff {
namespace {

using platform::Socket;

// Windows cannot wait on a socket and a terminal together, so the terminal is polled this often.
constexpr std::chrono::milliseconds kTypingDelay{10};

Socket ConnectToGame(uint16_t port) {
  try {
    return Socket::Connect(port);
  } catch (const std::system_error& error) {
    throw std::runtime_error(fmt::format("no game answers on port {} ({}); start one with --dev",
                                         port, error.code().message()));
  }
}

// Nothing that was typed may go to a program that has not shown itself to be a game. Returns what
// has arrived after the game's greeting.
std::string ExchangeGreetings(const Socket& game, uint16_t port) {
  std::string unsent =
      fmt::format("{}{}\n", kConsoleGreeting, platform::IsInputInteractive() ? kPromptRequest : "");
  const std::string expected = fmt::format("{}\n", kConsoleGreeting);
  std::string received;
  while (!received.starts_with(expected)) {
    if (!expected.starts_with(received) || !game.Send(unsent) ||
        game.Receive(received) != Socket::State::Open) {
      throw std::runtime_error(fmt::format("what listens on port {} is not a game of yours", port));
    }
    game.Wait(kTypingDelay);
  }
  return received.substr(expected.size());
}

}  // namespace

void RunConsoleClient(uint16_t port) {
  const Socket game = ConnectToGame(port);
  std::string answer = ExchangeGreetings(game, port);
  Connection terminal;
  std::string& typed = terminal.GetReceived();
  bool isInLine = false;
  do {
    terminal.Send(std::exchange(answer, {}));
    if (typed.empty()) terminal.Exchange();
    if (!typed.empty()) isInLine = !typed.ends_with('\n');
    // The game runs only whole lines.
    if (terminal.HasEnded() && std::exchange(isInLine, false)) typed += '\n';
    game.Send(typed);
    if (terminal.HasEnded() && typed.empty()) game.EndSending();
    game.Wait(kTypingDelay);
  } while (game.Receive(answer) == Socket::State::Open);
}

}  // namespace tuff
