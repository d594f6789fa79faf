#pragma once

// Requests from outside to end the process: on POSIX, SIGINT, SIGTERM, SIGHUP and SIGPIPE; on
// Windows, Ctrl+C and the closing of the console.
namespace tuff::platform {

// Makes such a request ask for an orderly end. The process still ends at once if that end does not
// begin soon, as when a script never returns, or if the user repeats the request.
void CatchInterrupts();
// Whether a request has come. Ask in every frame.
bool IsInterrupted();
// Extends the time limit once the orderly end has begun, since the game's last save may be slow.
void AllowTimeToSave();
// The exit status that shells give to a process which the request has ended.
int GetInterruptStatus();

}  // namespace tuff::platform
