#pragma once

#include <cstdint>

namespace tuff::platform {

#ifdef _WIN32
// MinGW emulates `thread_local` with a lock for each use, so this takes a slot of the system's.
uint32_t AllocateThreadSlot();
void* ReadThreadSlot(uint32_t slot);
void WriteThreadSlot(uint32_t slot, void* value);
#endif

// Each thread's one pointer to a T, which starts as null. It is quick enough for every call from
// Lua, and can still be read while the thread's other variables are destroyed.
template <class T>
class ThreadPointer {
 public:
#ifdef _WIN32
  static T* Get() { return static_cast<T*>(ReadThreadSlot(GetSlot())); }
  static void Set(T* value) { WriteThreadSlot(GetSlot(), value); }

 private:
  static uint32_t GetSlot() {
    static const uint32_t kSlot = AllocateThreadSlot();
    return kSlot;
  }
#else
  static T* Get() { return tValue; }
  static void Set(T* value) { tValue = value; }

 private:
  static inline constinit thread_local T* tValue = nullptr;
#endif
};

}  // namespace tuff::platform
