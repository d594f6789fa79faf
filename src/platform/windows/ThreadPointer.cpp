#include "platform/ThreadPointer.h"

#include "platform/windows/Win32.h"

namespace tuff::platform {

uint32_t AllocateThreadSlot() { return TlsAlloc(); }

void* ReadThreadSlot(uint32_t slot) { return TlsGetValue(slot); }

void WriteThreadSlot(uint32_t slot, void* value) { TlsSetValue(slot, value); }

}  // namespace tuff::platform
