#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// Paths, arguments and variables are UTF-8. What cannot be done throws std::system_error.
namespace tuff::platform {

// A command line, with the program's name first.
using Arguments = std::vector<std::string>;

// Call it first in main, with main's parameters. It tunes the C library for a game, and returns the
// command line.
Arguments SetUpProcess(int argc, char** argv);

// The running executable's absolute path, with links resolved.
std::string GetExecutablePath();

// Sets an environment variable for this process and its children, or removes it. No other thread
// may be running.
void SetVariable(const char* name, const std::optional<std::string>& value);
// In the same way, moves the folder in which this user's programs keep their data.
void RedirectUserData(const std::string& folder);

// Runs another program in this one's place: it gets the standard streams, and its exit status
// becomes this process's.
[[noreturn]] void ReplaceProcess(const std::string& path, const Arguments& arguments);

// A program that runs beside this one. The destructor kills it, unless it has ended.
class ChildProcess {
 public:
  struct Ending {
    int status = 0;
    std::string crash;  // The system's description, if the program did not exit by itself.
  };

  // The program's standard output and standard error both go to the file.
  ChildProcess(const std::string& path, const Arguments& arguments, const std::string& outputFile);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  // Returns at once, with nothing while the program runs.
  std::optional<Ending> Poll();

 private:
  intptr_t mHandle;
  std::optional<Ending> mEnding;
};

}  // namespace tuff::platform
