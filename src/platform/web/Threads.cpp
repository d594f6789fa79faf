#include "platform/Threads.h"

#include <pthread.h>

// OpenAL Soft calls this, which Emscripten's C library lacks when it has no threads.
extern "C" void* tss_get(pthread_key_t key) { return pthread_getspecific(key); }

namespace tuff::platform {

bool CanStartThreads() { return false; }

}  // namespace tuff::platform
