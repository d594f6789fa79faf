#include "platform/Terminal.h"

#include <array>
#include <cstdio>
#include <mutex>
#include <thread>
#include <utility>

#include "platform/windows/Win32.h"

namespace tuff::platform {
namespace {

// Blocks until there is input, and returns none at its end. A console gives characters, not bytes.
std::string ReadSomeInput() {
  HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  DWORD count = 0;
  if (IsInputInteractive()) {
    constexpr wchar_t kControlZ = 0x1A;
    std::array<wchar_t, 4096> line{};
    ReadConsoleW(input, line.data(), line.size(), &count, nullptr);
    std::string text = line[0] == kControlZ ? "" : FromWide({line.data(), count});
    std::erase(text, '\r');
    return text;
  }
  std::array<char, 65536> block;
  ReadFile(input, block.data(), block.size(), &count, nullptr);
  return {block.data(), count};
}

// No call tells whether a console has a whole line, so a thread does the waiting.
class InputReader {
 public:
  InputReader() {
    std::thread([this] {
      for (bool isOpen = true; isOpen;) {
        const std::string bytes = ReadSomeInput();
        const std::lock_guard lock(mMutex);
        mBytes += bytes;
        isOpen = mIsOpen = !bytes.empty();
      }
    }).detach();
  }

  bool Take(std::string& bytes) {
    const std::lock_guard lock(mMutex);
    const bool hasMore = mIsOpen || !mBytes.empty();
    bytes += std::exchange(mBytes, {});
    return hasMore;
  }

 private:
  std::mutex mMutex;
  std::string mBytes;
  bool mIsOpen = true;
};

}  // namespace

bool IsInputInteractive() {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode) != 0;
}

bool ReadWaitingInput(std::string& bytes) {
  static auto* const kReader = new InputReader;  // Its thread lasts as long as the process.
  return kReader->Take(bytes);
}

// This C library cannot buffer by lines.
void FlushOutputByLines() { std::setvbuf(stdout, nullptr, _IONBF, 0); }

}  // namespace tuff::platform
