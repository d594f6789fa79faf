#include "platform/Instances.h"

#include <tuple>

#include "platform/Files.h"
#include "platform/Folders.h"
#include "platform/windows/Win32.h"

namespace tuff::platform {

int GetInstanceId() { return static_cast<int>(GetCurrentProcessId()); }

bool IsInstanceRunning(int id) {
  const OwnedHandle process(OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(id)));
  return process && WaitForSingleObject(process.get(), 0) == WAIT_TIMEOUT;
}

// The lock is a named object, which exists while a process has it open. A file would show in the
// folder, and a mutex belongs to a thread.
FolderLock::FolderLock(const std::string& folder, Patience patience) {
  std::ignore = MakeFolders(folder);
  const std::string id = LastingIdOf(folder);
  if (id.empty()) return;
  const std::wstring name = LR"(Global\tuff-folder-)" + ToWide(id);
  for (;; Sleep(1)) {
    OwnedHandle lock(CreateEventW(nullptr, TRUE, FALSE, name.c_str()));
    mIsHeldByAnother = GetLastError() == ERROR_ALREADY_EXISTS;
    if (!mIsHeldByAnother) mHandle = ToNumber(lock.release());
    if (!mIsHeldByAnother || patience == Patience::GiveUp) return;
  }
}

FolderLock::~FolderLock() {
  if (mHandle != -1) CloseHandle(ToHandle(mHandle));
}

}  // namespace tuff::platform
