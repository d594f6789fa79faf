#include "platform/Interrupt.h"

#include <atomic>

#include "platform/windows/Win32.h"

namespace tuff::platform {
namespace {

constexpr DWORD kGraceMs = 3000;
constexpr DWORD kSavingMs = 30000;
constexpr int kInterruptedStatus = 130;  // As after Ctrl+C in a POSIX shell.

std::atomic<bool> gIsInterrupted = false;
std::atomic<bool> gIsSaving = false;

// It has a thread of its own. When the console is closed, the process lasts only until it returns.
BOOL WINAPI NoteInterrupt(DWORD /*event*/) {
  if (!gIsInterrupted.exchange(true)) {
    Sleep(kGraceMs);
    if (gIsSaving) Sleep(kSavingMs);
  }
  return TerminateProcess(GetCurrentProcess(), kInterruptedStatus);
}

}  // namespace

void CatchInterrupts() { SetConsoleCtrlHandler(NoteInterrupt, TRUE); }

bool IsInterrupted() { return gIsInterrupted; }

void AllowTimeToSave() { gIsSaving = true; }

int GetInterruptStatus() { return kInterruptedStatus; }

}  // namespace tuff::platform
