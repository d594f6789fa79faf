#pragma once

namespace tuff::host {

// Makes SIGINT and SIGTERM ask for an orderly end. If that does not come soon, as when a script
// never returns, or if the signal comes again, the process ends at once.
void CatchInterrupts();
// The signal that came, or 0.
int GetInterrupt();
// The status that shells give to a process that the signal ended.
int GetInterruptStatus();

}  // namespace tuff::host
