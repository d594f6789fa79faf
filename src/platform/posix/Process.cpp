#include "platform/Process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <system_error>

namespace tuff::platform {
namespace {

std::vector<char*> ToArgv(const Arguments& arguments) {
  std::vector<char*> argv;
  argv.reserve(arguments.size() + 1);
  for (const std::string& argument : arguments) argv.push_back(const_cast<char*>(argument.c_str()));
  argv.push_back(nullptr);
  return argv;
}

[[noreturn]] void FailToStart(const std::string& path, int error) {
  throw std::system_error(error, std::generic_category(), "cannot start " + path);
}

}  // namespace

Arguments SetUpProcess(int argc, char** argv) {
#ifdef __GLIBC__
  // A graphics driver may take and free megabytes in every frame. By default glibc returns them to
  // the system each time, and every page must then be mapped and cleared again.
  mallopt(M_TRIM_THRESHOLD, 64 << 20);
  mallopt(M_MMAP_THRESHOLD, 4 << 20);  // Setting the first stops this one from rising by itself.
#endif
  // A parent that ignores this signal passes that on, and every child would then seem to succeed.
  std::signal(SIGCHLD, SIG_DFL);
  return {argv, argv + argc};
}

std::string GetExecutablePath() { return std::filesystem::read_symlink("/proc/self/exe"); }

void SetVariable(const char* name, const std::optional<std::string>& value) {
  if ((value ? setenv(name, value->c_str(), 1) : unsetenv(name)) != 0)
    throw std::system_error(errno, std::generic_category(), std::string("cannot set ") + name);
}

void RedirectUserData(const std::string& folder) { SetVariable("XDG_DATA_HOME", folder); }

void ReplaceProcess(const std::string& path, const Arguments& arguments) {
  const std::vector<char*> argv = ToArgv(arguments);
  std::fflush(nullptr);
  execv(path.c_str(), argv.data());
  FailToStart(path, errno);
}

ChildProcess::ChildProcess(const std::string& path, const Arguments& arguments,
                           const std::string& outputFile) {
  const std::vector<char*> argv = ToArgv(arguments);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, outputFile.c_str(),
                                   O_WRONLY | O_CREAT | O_APPEND, S_IRUSR | S_IWUSR);
  posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
  pid_t child = 0;
  const int error = posix_spawn(&child, path.c_str(), &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) FailToStart(path, error);
  mHandle = child;
}

ChildProcess::~ChildProcess() {
  if (mEnding) return;
  kill(static_cast<pid_t>(mHandle), SIGKILL);
  waitpid(static_cast<pid_t>(mHandle), nullptr, 0);
}

std::optional<ChildProcess::Ending> ChildProcess::Poll() {
  int status = 0;
  if (!mEnding && waitpid(static_cast<pid_t>(mHandle), &status, WNOHANG) != 0) {
    mEnding = WIFSIGNALED(status)
                  ? Ending{EXIT_FAILURE, std::string("a signal: ") + strsignal(WTERMSIG(status))}
                  : Ending{WEXITSTATUS(status), {}};
  }
  return mEnding;
}

}  // namespace tuff::platform
