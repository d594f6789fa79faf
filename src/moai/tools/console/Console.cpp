#include "moai/tools/console/Console.h"

#include <charconv>

#include "moai/tools/debugger/Debugger.h"
#include "moai/tools/port/DevPort.h"
#include "platform/Terminal.h"

namespace tuff {
namespace {

constexpr size_t kLongestCode = size_t{1} << 20U;
constexpr int kLinesPerTurn = 64;
constexpr std::string_view kConsoleHelp =
    R"(Type Lua, or one of these. To see a variable of the same name, put = before it.
  reload      applies the files that have changed, now
  restart     starts the game afresh, and fast-forwards it to the present (F6)
  reset       starts it afresh from the beginning (Shift+F6)
  pause       holds the game
  unpause     lets it go on, also after an error
  step [N]    takes one step, or N, and holds it
)";

std::optional<int> ReadStepCount(std::string_view line) {
  if (line == "step") return 1;
  if (!line.starts_with("step ")) return std::nullopt;
  line.remove_prefix(line.find_first_not_of(' ', line.find(' ')));
  int count = 0;
  const auto [end, error] = std::from_chars(line.data(), line.data() + line.size(), count);
  const bool isCount = error == std::errc() && end == line.data() + line.size() && count > 0;
  return isCount ? std::optional(count) : std::nullopt;
}

// A line waits for the commands before it to take effect, which cannot happen at a debugger's stop.
bool MustWait(const LiveGame& game) {
  return game.IsEnding() || (!Debugger::Get().IsStopped() && game.HasWorkPending());
}

}  // namespace

Console::Console()
    : mConnection(std::make_unique<Connection>()), mShowsPrompts(platform::IsInputInteractive()) {}

Console::Console(std::unique_ptr<Connection> connection)
    : mConnection(std::move(connection)), mAwaitsGreeting(true) {}

std::optional<std::string> Console::TakeLine() {
  std::string& received = mConnection->GetReceived();
  const size_t end = received.find('\n');
  if (std::min(end, received.size()) + mUnfinishedCode.size() > kLongestCode) {
    mConnection->Send("error: the code is too long\n");
    mConnection->Drop();
    mUnfinishedCode.clear();
  }
  // Half a line from a connection that broke off could mean something else than the whole.
  const bool endsWithoutNewline = mConnection->HasEnded() && mConnection->IsTerminal();
  if (received.empty() || (end == std::string::npos && !endsWithoutNewline)) return std::nullopt;
  std::string line = received.substr(0, end);
  received.erase(0, line.size() + 1);
  return line;
}

bool Console::Serve(LiveGame& game) {
  mConnection->Exchange();
  for (int count = 0; count < kLinesPerTurn && !MustWait(game); ++count) {
    if (mShowsPrompts && std::exchange(mOwesPrompt, false)) {
      mConnection->Send(mUnfinishedCode.empty() ? "> " : ">> ");
    }
    const std::optional<std::string> line = TakeLine();
    if (!line) {
      if (!mConnection->HasEnded()) return true;
      if (!std::exchange(mUnfinishedCode, {}).empty()) {
        mConnection->Send("error: the code is unfinished\n");
      }
      return mConnection->HasUnsent();
    }
    if (std::exchange(mAwaitsGreeting, false)) {
      mShowsPrompts = line->ends_with(kPromptRequest);
      mConnection->Send(fmt::format("{}\n", kConsoleGreeting));
    } else {
      RunLine(*line, game);
    }
    mOwesPrompt = true;
  }
  return true;
}

void Console::RunLine(const std::string& line, LiveGame& game) {
  std::string_view word = line;
  word.remove_prefix(std::min(word.find_first_not_of(" \t\r"), word.size()));
  word = word.substr(0, word.find_last_not_of(" \t\r") + 1);
  if (mUnfinishedCode.empty() && (word.empty() || RunCommand(word, game))) return;

  mUnfinishedCode += line + "\n";
  const LuaTools::Outcome outcome =
      game.GetTools().CallBriefly("evaluate", "answer", {mUnfinishedCode});
  Debugger::Get().NoteNewThreads();
  if (!outcome.error && outcome.value.is_null()) return;
  mUnfinishedCode.clear();
  mConnection->Send(outcome.error ? fmt::format("error: {}\n", outcome.error->message)
                                  : outcome.value.get<std::string>());
}

bool Console::RunCommand(std::string_view line, LiveGame& game) {
  if (line == "help") {
    mConnection->Send(kConsoleHelp);
  } else if (line == "reload") {
    game.LookForChanges();
  } else if (line == "restart") {
    game.AskHost(LiveGame::Wish::Restart);
  } else if (line == "reset") {
    game.AskHost(LiveGame::Wish::Reset);
  } else if (line == "pause") {
    game.Pause(0);
  } else if (line == "unpause") {
    game.Unpause();
  } else if (const std::optional<int> steps = ReadStepCount(line)) {
    game.Pause(*steps);
  } else {
    return false;
  }
  return true;
}

void Console::Announce(std::string_view text) {
  if (!mConnection->IsTerminal() && !mAwaitsGreeting) {
    mConnection->Send(fmt::format("{}{}", mShowsPrompts ? "\r" : "", text));
  }
  mOwesPrompt = true;
}

}  // namespace tuff
