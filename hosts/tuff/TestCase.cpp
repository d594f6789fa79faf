#include "TestCase.h"

#include <aku_tools.h>

#include <utility>

#include "Files.h"
#include "Handover.h"
#include "Launch.h"
#include "Loop.h"
#include "platform/Interrupt.h"
#include "platform/Terminal.h"

namespace tuff::host {
namespace {

class CaseSupervisor final : public Supervisor {
 public:
  explicit CaseSupervisor(const CaseRequest& request) : mRequest(request) {}

  void OnGameOpened() override { Check(AKUPrepareForTest()); }
  bool NeedsFrames() const override { return true; }

  bool WantsFrame() override {
    if (AKUGetErrorCount() > 0) return false;
    // The first frame comes before the case, so that there is a picture.
    if (!std::exchange(mHasChosen, true)) return ChooseCase();
    if (AKUResumeTestCase()) return true;
    Report("ended", "");
    return false;
  }

 private:
  void Report(const char* name, std::string_view text) const {
    WriteTextFile(ToNative(mRequest.scratch) / name, text);
  }

  std::optional<int> FindCase(int first) const {
    for (int index = first; const char* name = AKUGetTestCaseName(index); ++index) {
      if (fmt::format("{}: {}", mRequest.file, name).find(mRequest.filter) != std::string::npos)
        return index;
    }
    return std::nullopt;
  }

  bool ChooseCase() const {
    const std::optional<int> chosen = FindCase(mRequest.firstCase);
    Report("loaded", "");
    if (!chosen) return false;
    if (const std::optional<int> next = FindCase(*chosen + 1))
      Report("next", std::to_string(*next));
    Report("name", AKUGetTestCaseName(*chosen));
    Check(AKUStartTestCase(*chosen, mRequest.folder.c_str(), mRequest.update));
    return true;
  }

  const CaseRequest& mRequest;
  bool mHasChosen = false;
};

CaseRequest ReadRequest(int argc, const char* const* argv) {
  if (argc != 8) throw HostError("{} is for the use of tuff test", kTestCaseCommand);
  return {argv[1], argv[2], argv[3], argv[4], argv[5], std::stoi(argv[6]), std::stoi(argv[7]) != 0};
}

}  // namespace

platform::Arguments CaseRequest::ToArguments() const {
  return {"tuff",
          kTestCaseCommand,
          game,
          folder,
          file,
          filter,
          scratch,
          std::to_string(firstCase),
          update ? "1" : "0"};
}

int PlayTestCase(int argc, const char* const* argv) {
  const CaseRequest request = ReadRequest(argc, argv);
  platform::CatchInterrupts();
  platform::FlushOutputByLines();
  platform::RedirectUserData(request.scratch + "/data");
  Options options;
  options.headless = true;
  options.lua = GetOwnLua();
  options.arguments = {"tuff"};
  options.sources = {{Source::Kind::Path, request.game},
                     {Source::Kind::Path, request.folder + '/' + request.file}};
  CaseSupervisor supervisor(request);
  return Play(std::move(options), supervisor);
}

}  // namespace tuff::host
