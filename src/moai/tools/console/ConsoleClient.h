#pragma once

#include <cstdint>

namespace tuff {

// Passes standard input to the console of the game that listens on the port, and its answers to
// standard output, until the game closes the connection. Throws if no game answers.
void RunConsoleClient(uint16_t port);

}  // namespace tuff
