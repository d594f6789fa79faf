#include "platform/Terminal.h"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>

namespace tuff::platform {

bool IsInputInteractive() { return isatty(STDIN_FILENO) != 0; }

bool ReadWaitingInput(std::string& bytes) {
  // Reading its terminal would stop a background job.
  if (IsInputInteractive() && tcgetpgrp(STDIN_FILENO) != getpgrp()) return true;
  pollfd request{STDIN_FILENO, POLLIN, 0};
  if (poll(&request, 1, 0) <= 0) return true;
  std::array<char, 65536> block;
  const ssize_t count = read(STDIN_FILENO, block.data(), block.size());
  if (count < 0) return errno == EAGAIN || errno == EINTR;
  bytes.append(block.data(), static_cast<size_t>(count));
  return count > 0;
}

void FlushOutputByLines() { std::setvbuf(stdout, nullptr, _IOLBF, 0); }

}  // namespace tuff::platform
