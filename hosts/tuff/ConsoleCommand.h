#pragma once

namespace tuff::host {

// `tuff console`: passes standard input to the game that listens on the port, and its answers to
// standard output, until both have ended. Throws a HostError.
void RunConsole(int port);

}  // namespace tuff::host
