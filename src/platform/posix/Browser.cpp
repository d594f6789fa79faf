#include "platform/Browser.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <string_view>
#include <vector>

namespace tuff::platform {
namespace {

// A standalone game's own libraries must not replace the browser's.
std::vector<char*> ListVariablesForBrowser() {
  std::vector<char*> variables;
  for (char** variable = environ; *variable; ++variable) {
    if (!std::string_view(*variable).starts_with("LD_LIBRARY_PATH="))
      variables.push_back(*variable);
  }
  variables.push_back(nullptr);
  return variables;
}

}  // namespace

bool OpenUrl(const std::string& url) {
  // An opener may last as long as the browser, so those that have ended are reaped by later calls.
  static std::vector<pid_t> openers;
  std::erase_if(openers, [](pid_t opener) { return waitpid(opener, nullptr, WNOHANG) != 0; });

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
  // In a session of its own, the browser outlives a Ctrl+C that ends the game.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
  sigset_t signals;
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);

  std::string program = "xdg-open";
  std::string argument = url;
  const std::array<char*, 3> argv{program.data(), argument.data(), nullptr};
  pid_t opener = 0;
  const int error = posix_spawnp(&opener, program.c_str(), &actions, &attributes, argv.data(),
                                 ListVariablesForBrowser().data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error == 0) openers.push_back(opener);
  return error == 0;
}

}  // namespace tuff::platform
