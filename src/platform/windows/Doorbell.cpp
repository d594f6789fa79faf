#include "platform/Doorbell.h"

#include <functional>

#include "platform/windows/Win32.h"

namespace tuff::platform {
namespace {

std::wstring NameBell(const std::string& name) {
  return LR"(Local\tuff-bell-)" + std::to_wstring(std::hash<std::string>()(name));
}

}  // namespace

Doorbell::Doorbell(const std::string& name)
    : mHandle(ToNumber(CreateEventW(nullptr, FALSE, FALSE, NameBell(name).c_str()))) {}

Doorbell::~Doorbell() {
  if (mHandle != -1) CloseHandle(ToHandle(mHandle));
}

void Doorbell::Ring(const std::string& name) {
  const OwnedHandle bell(OpenEventW(EVENT_MODIFY_STATE, FALSE, NameBell(name).c_str()));
  if (!bell) return;
  AllowSetForegroundWindow(ASFW_ANY);
  SetEvent(bell.get());
}

bool Doorbell::TakeRing() const {
  return mHandle != -1 && WaitForSingleObject(ToHandle(mHandle), 0) == WAIT_OBJECT_0;
}

}  // namespace tuff::platform
