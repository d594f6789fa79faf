#include "platform/Interrupt.h"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <csignal>

namespace tuff::platform {
namespace {

using SignalClock = std::chrono::steady_clock;

constexpr unsigned int kGraceSeconds = 3;
constexpr unsigned int kSavingSeconds = 30;
// A shell or a supervisor may signal both a process and its group, which is one request.
constexpr std::chrono::milliseconds kEchoTime(250);
constexpr int kSignalStatusBase = 128;

std::atomic<int> gInterrupt = 0;
std::atomic<SignalClock::time_point> gEchoesEnd = SignalClock::time_point::max();
bool gCatchesBrokenPipes = false;

void EndNow(int /*signal*/) { _exit(GetInterruptStatus()); }

bool IsOutputBroken() {
  const int oldErrno = errno;
  std::array<pollfd, 2> outputs{{{STDOUT_FILENO, 0, 0}, {STDERR_FILENO, 0, 0}}};
  poll(outputs.data(), outputs.size(), 0);
  errno = oldErrno;
  return ((outputs[0].revents | outputs[1].revents) & (POLLERR | POLLHUP)) != 0;
}

void NoteInterrupt(int signal, siginfo_t* info, void* /*context*/) {
  // The game has written to a socket or a pipe of its own, and that call reports the failure.
  if (signal == SIGPIPE && info->si_pid == getpid() && !IsOutputBroken()) return;
  if (int none = 0; gInterrupt.compare_exchange_strong(none, signal)) {
    gEchoesEnd = SignalClock::now() + kEchoTime;
    std::signal(SIGALRM, EndNow);
    alarm(kGraceSeconds);
  } else if ((signal == SIGINT || signal == SIGTERM) && SignalClock::now() > gEchoesEnd.load()) {
    EndNow(signal);
  }
}

// Returns whether the signal was ignored before.
bool Catch(int signal) {
  struct sigaction action {};
  struct sigaction old {};
  action.sa_sigaction = NoteInterrupt;
  action.sa_flags = SA_SIGINFO | SA_RESTART;
  sigaction(signal, &action, &old);
  return old.sa_handler == SIG_IGN;
}

}  // namespace

void CatchInterrupts() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
    // A background job is started with SIGINT ignored, and nohup's with SIGHUP. They stay so.
    const bool wasIgnored = Catch(signal);
    if (wasIgnored) std::signal(signal, SIG_IGN);
    if (signal == SIGPIPE) gCatchesBrokenPipes = !wasIgnored;
  }
}

bool IsInterrupted() {
  if (gCatchesBrokenPipes) Catch(SIGPIPE);  // Loading LuaSocket sets it to be ignored.
  return gInterrupt != 0;
}

void AllowTimeToSave() {
  if (gInterrupt != 0) alarm(kSavingSeconds);
}

int GetInterruptStatus() { return kSignalStatusBase + gInterrupt; }

}  // namespace tuff::platform
