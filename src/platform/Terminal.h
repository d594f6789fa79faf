#pragma once

#include <string>

// The process's standard input and output.
namespace tuff::platform {

// Whether a person types standard input, as opposed to a file or a pipe.
bool IsInputInteractive();
// Appends some of the input that is waiting, and never blocks. False once the input has ended.
bool ReadWaitingInput(std::string& bytes);
// Makes each line of output show at once, even in a file or a pipe. Call it before any output.
void FlushOutputByLines();

}  // namespace tuff::platform
