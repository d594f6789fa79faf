#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <span>
#include <vector>

#include "driver/Fuzz.h"

namespace {

void Replay(const std::filesystem::path& path) {
  std::fprintf(stderr, "%s\n", path.c_str());
  std::ifstream file(path, std::ios::binary);
  const std::vector<uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
  LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
}

}  // namespace

// Takes libFuzzer's command line, and runs each file and folder on it once. Fails if there is none.
int main(int argc, char** argv) {
  int replayed = 0;
  for (const char* argument : std::span(argv + 1, argv + argc)) {
    if (std::filesystem::is_regular_file(argument)) {
      Replay(argument);
      ++replayed;
    } else if (argument[0] != '-') {
      for (const auto& entry : std::filesystem::directory_iterator(argument)) {
        Replay(entry.path());
        ++replayed;
      }
    }
  }
  return replayed > 0 ? 0 : 1;
}
