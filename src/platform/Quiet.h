#pragma once

#include <functional>

// These run a call into a library that prints to the terminal and has no setting to stop it.
namespace tuff::platform {

// Discards what `call` writes to C's stdout. Other threads' output waits meanwhile.
void RunWithoutStandardOutput(const std::function<void()>& call);

// Discards the errors that the system's sound library prints on this thread during `call`.
void RunWithoutSoundErrors(const std::function<void()>& call);

}  // namespace tuff::platform
