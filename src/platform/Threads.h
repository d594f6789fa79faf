#pragma once

namespace tuff::platform {

// False where a program has only its first thread, as in a browser, or where TUFF_THREADS is 0.
// Work that would use a thread is then done a piece at a time, once a frame.
bool CanStartThreads();

}  // namespace tuff::platform
