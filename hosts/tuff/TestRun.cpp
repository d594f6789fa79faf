#include "TestRun.h"

#include <chrono>
#include <random>
#include <thread>

#include "Files.h"
#include "TestCase.h"
#include "platform/Interrupt.h"

namespace tuff::host {
namespace {

namespace fs = std::filesystem;

// A temporary folder for one case's reports, output and saves.
class Scratch {
 public:
  Scratch() {
    const fs::path parent = fs::absolute(fs::temp_directory_path());
    do {
      mFolder = parent / fmt::format("tuff-test-{:08x}", std::random_device()());
    } while (!create_directory(mFolder));
    permissions(mFolder, fs::perms::owner_all);
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    std::error_code ignored;
    remove_all(mFolder, ignored);
  }

  std::string GetPath() const { return FromNative(mFolder); }

  // Returns only the end of a long file.
  std::optional<std::string> Read(const char* name) const {
    constexpr std::streamoff kLongest = 1 << 16;
    std::ifstream file(mFolder / name, std::ios::binary | std::ios::ate);
    if (!file) return std::nullopt;
    file.seekg(std::max<std::streamoff>(std::streamoff(file.tellg()) - kLongest, 0));
    return std::string(std::istreambuf_iterator<char>(file), {});
  }

 private:
  fs::path mFolder;
};

// Returns why the case's process failed, or nothing if it did not.
std::string RunProcess(const CaseRequest& request, std::chrono::duration<double> limit) {
  const auto start = std::chrono::steady_clock::now();
  platform::ChildProcess child(platform::GetExecutablePath(), request.ToArguments(),
                               request.scratch + "/output");
  while (!platform::IsInterrupted()) {
    if (const std::optional<platform::ChildProcess::Ending> ending = child.Poll()) {
      if (!ending->crash.empty()) return "it was ended by " + ending->crash;
      if (ending->status == EXIT_FAILURE) return "there was an error";
      return ending->status == 0 ? ""
                                 : fmt::format("the game ended with status {}", ending->status);
    }
    if (std::chrono::steady_clock::now() - start > limit)
      return fmt::format("it took over {} seconds", limit.count());
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  return "it was interrupted";
}

}  // namespace

TestRun RunTestCase(const TestOptions& options, const std::string& file, int firstCase) {
  const Scratch scratch;
  const auto start = std::chrono::steady_clock::now();
  std::fflush(stdout);  // The results so far show while this case runs.
  const CaseRequest request{options.game,      options.folder, file,          options.filter,
                            scratch.GetPath(), firstCase,      options.update};
  std::string failure = RunProcess(request, std::chrono::duration<double>(options.timeLimit));
  const std::optional<std::string> name = scratch.Read("name");
  if (failure.empty() && !name && scratch.Read("loaded")) return {};
  if (failure.empty() && !scratch.Read("ended")) failure = "the game ended before the case did";
  const std::optional<std::string> next = scratch.Read("next");
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  return {TestResult{file, name.value_or("(loading)"), failure, scratch.Read("output").value_or(""),
                     taken.count()},
          next && !next->empty() ? std::optional(std::stoi(*next)) : std::nullopt};
}

}  // namespace tuff::host
