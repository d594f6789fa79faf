#include "Interrupt.h"

#include <unistd.h>

#include <atomic>
#include <csignal>

namespace tuff::host {
namespace {

constexpr unsigned int kGraceSeconds = 3;
constexpr int kSignalStatusBase = 128;

std::atomic<int> gInterrupt = 0;

void EndNow(int /*signal*/) { _exit(GetInterruptStatus()); }

void NoteInterrupt(int signal) {
  if (gInterrupt.exchange(signal) != 0) EndNow(signal);
  std::signal(SIGALRM, EndNow);
  alarm(kGraceSeconds);
}

}  // namespace

void CatchInterrupts() {
  for (const int signal : {SIGINT, SIGTERM}) {
    // A background job is started with SIGINT ignored, and should stay so.
    if (std::signal(signal, NoteInterrupt) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

int GetInterrupt() { return gInterrupt; }

int GetInterruptStatus() { return kSignalStatusBase + gInterrupt; }

}  // namespace tuff::host
