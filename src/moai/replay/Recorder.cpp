#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <random>

#include "moai/files/Disk.h"
#include "moai/replay/Tape.h"
#include "moai/resources/SaveFormat.h"
#include "moai/sim/Game.h"
#include "moai/sim/MOAISim.h"

namespace tuff {
namespace {

constexpr uint64_t kMostBytesOfFiles = uint64_t{32} << 20U;

class Recorder final : public Tape {
 public:
  static Status Start(const std::string& path) {
    if (MOAISim::Get().GetTape()) return Failure{EBUSY, "the game is on tape already"};
    auto recorder = std::make_unique<Recorder>();
    recorder->mFile.reset(std::fopen(path.c_str(), "we"));
    if (!recorder->mFile) return Failure::FromCode(errno);
    recorder->mPath = path;
    const uint32_t seed = std::random_device()();
    recorder->Write(tape::Start{GetInterpreterName(), seed, USLuaRuntime::Get().GetLog().IsStrict(),
                                Project::Get().GetSettings().window});
    recorder->WriteUserFiles();
    if (std::fflush(recorder->mFile.get()) != 0) return Failure::FromCode(errno);
    Insert(std::move(recorder), seed);
    return {};
  }

 private:
  void Write(const tape::Entry& entry) {
    if (mFile) std::fprintf(mFile.get(), "%s\n", tape::Format(entry).c_str());
  }

  // The game goes on without its recording.
  void Flush() {
    if (!mFile || std::fflush(mFile.get()) == 0) return;
    Warn(fmt::format(R"(cannot write "{}": {})", mPath, Failure::FromCode(errno).reason));
    mFile.reset();
  }

  // It is not the script's fault, so it is no error even in strict mode.
  static void Warn(const std::string& text) {
    USLuaRuntime::Get().GetLog().Write(USLogLevel::Warning, "warning: " + text);
  }

  void WriteUserFiles() {
    namespace fs = std::filesystem;
    uint64_t room = kMostBytesOfFiles;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(GetDocumentFolder(), error), end;
         !error && entry != end; entry.increment(error)) {
      const FileKind kind = disk::KindOf(entry->path());
      const std::string path = entry->path().lexically_relative(GetDocumentFolder());
      const bool hasPlainName = path.find('\\') == std::string::npos;
      if (kind == FileKind::Folder && hasPlainName && disk::List(entry->path()).empty())
        Write(tape::Folder{path});
      if (kind != FileKind::File) continue;
      const Result<InputFilePtr> file = disk::OpenRead(entry->path());
      const bool fits = file && (*file)->GetLength() <= room && hasPlainName;
      Result<std::string> bytes = fits ? (*file)->ReadToEnd() : Failure::FromCode(EFBIG);
      if (!bytes) {
        Warn(fmt::format(R"(the recording lacks "{}", which is unreadable or too large)",
                         entry->path().string()));
        continue;
      }
      room -= std::min<uint64_t>(room, bytes->size());
      Write(tape::File{path, std::move(*bytes)});
    }
  }

  bool OnInput(const InputEvent& event) override {
    Write(event);
    return true;
  }

  bool OnHostEvent(const HostEvent& event) override {
    Write(event);
    Flush();
    return true;
  }

  void OnAnswer(const char* function, const USLuaState& results) override {
    tape::Answer answer{function, {}};
    for (int index = 1; index <= results.GetTop(); ++index) {
      const Result<std::string> text = EncodeSavedValue({results, index});
      answer.results.push_back(text ? *text : "null");
    }
    Write(answer);
  }

  void OnFrameStart() override { Write(tape::Frame{TakeRunState()}); }

  void OnStep(double seconds) override {
    Write(tape::Step{seconds});
    Flush();
  }

  void OnLastFrameEnd() override { Write(tape::End{TakeRunState()}); }

  void OnEnd() override {
    Flush();
    mFile.reset();
  }

  std::unique_ptr<std::FILE, int (*)(std::FILE*)> mFile{nullptr, std::fclose};
  std::string mPath;
};

}  // namespace

Status StartRecording(const std::string& path) { return Recorder::Start(path); }

}  // namespace tuff
