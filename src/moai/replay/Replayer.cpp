#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "moai/files/Disk.h"
#include "moai/files/Path.h"
#include "moai/files/TaskService.h"
#include "moai/input/MOAIInputMgr.h"
#include "moai/replay/Tape.h"
#include "moai/resources/SaveFormat.h"
#include "moai/sim/Game.h"
#include "moai/sim/HostCallbacks.h"
#include "moai/sim/MOAISim.h"

namespace tuff {
namespace {

// A replay's entries, with the next one in view.
class TapeReader {
 public:
  // Reads it all once, so that a damaged file is refused before it is played.
  Status Open(const std::string& path) {
    if (disk::KindOf(path) == FileKind::Folder) return Failure::FromCode(EISDIR);
    mFile.open(path, std::ios::binary);
    if (!mFile) return Failure::FromCode(errno);
    std::string line;
    for (int64_t number = 1; ReadLine(line); ++number) {
      const Result<tape::Entry> entry = tape::Parse(line);
      if (!entry) return Failure{EINVAL, fmt::format("line {}: {}", number, entry.GetReason())};
    }
    mFile.clear();
    mFile.seekg(0);
    Advance();
    return Peek<tape::Start>() ? Status() : Failure{EINVAL, "it is not a replay"};
  }

  bool IsAtEnd() const { return !mNext; }

  template <class T>
  const T* Peek() const {
    return mNext ? std::get_if<T>(&*mNext) : nullptr;
  }

  template <class T>
  std::optional<T> Take() {
    if (!Peek<T>()) return std::nullopt;
    T taken = *Peek<T>();
    Advance();
    return taken;
  }

  void Advance() {
    mNext.reset();
    std::string line;
    if (!ReadLine(line)) return;
    if (Result<tape::Entry> entry = tape::Parse(line)) mNext = std::move(*entry);
  }

 private:
  // A crash may have cut the last one short.
  bool ReadLine(std::string& line) { return std::getline(mFile, line) && !mFile.eof(); }

  std::ifstream mFile;
  std::optional<tape::Entry> mNext;
};

class Replayer final : public Tape {
 public:
  Replayer() = default;
  Replayer(const Replayer&) = delete;
  Replayer& operator=(const Replayer&) = delete;
  ~Replayer() override { RemoveUserFiles(); }

  static Status Start(const std::string& path) {
    if (MOAISim::Get().GetTape()) return Failure{EBUSY, "the game is on tape already"};
    auto replayer = std::make_unique<Replayer>();
    if (Status opened = replayer->mTape.Open(path); !opened) return opened;
    const tape::Start start = replayer->mTape.Take<tape::Start>().value_or(tape::Start());
    if (start.interpreter != GetInterpreterName()) {
      return Failure{EINVAL, fmt::format("it was recorded by {:.20}", start.interpreter)};
    }
    if (Status restored = replayer->RestoreUserFiles(); !restored) return restored;
    WindowSettings& window = Project::Get().GetSettings().window;
    window = start.window;
    window.highDpi = false;  // The recording has the sizes in pixels.
    USLuaRuntime::Get().GetLog().SetStrict(start.strict);
    Insert(std::move(replayer), start.seed);
    return {};
  }

  // Does what the host did before the next frame.
  bool ReachFrame() {
    while (!mTape.IsAtEnd() && !mTape.Peek<tape::Frame>() && !mTape.Peek<tape::End>()) {
      if (mTape.Peek<tape::Step>() && !mHasTakenSteps) return true;  // A debugger holds the game.

      if (!PlayHostEntry()) Skip();
    }
    return mTape.Peek<tape::Frame>() != nullptr;
  }

 private:
  // The game gets a copy, so that the viewer's own saves are neither seen nor changed.
  Status RestoreUserFiles() {
    std::error_code error;
    std::string folder = std::filesystem::temp_directory_path(error) / "tuff-replay-XXXXXX";
    if (!mkdtemp(folder.data())) return Failure::FromCode(errno);
    mUserFolder = folder;
    for (;; mTape.Advance()) {
      const auto* file = mTape.Peek<tape::File>();
      const auto* empty = mTape.Peek<tape::Folder>();
      if (!file && !empty) break;
      Status made = file ? disk::WriteFile(JoinPath(folder, file->path), file->bytes)
                         : disk::MakeFolders(JoinPath(folder, empty->path));
      if (!made) return made;
    }
    SetDocumentFolder(folder);
    return {};
  }

  void RemoveUserFiles() const {
    std::error_code ignored;
    if (!mUserFolder.empty()) std::filesystem::remove_all(mUserFolder, ignored);
  }

  bool PlayHostEntry() {
    if (const std::optional<InputEvent> input = mTape.Take<InputEvent>()) {
      MOAIInputMgr::Get().Enqueue(*input);
      return true;
    }
    const std::optional<HostEvent> event = mTape.Take<HostEvent>();
    if (!event) return false;
    const auto resize = HostCallbacks::Get().openWindow;
    const bool isSize = std::min(event->first, event->second) > 0 &&
                        std::max(event->first, event->second) <= Project::kLargestWindowSide;
    if (event->kind == HostEvent::Kind::ViewSize && resize && isSize) {
      resize(MOAISim::Get().GetWindowTitle().c_str(), event->first, event->second);
    }
    ApplyHostEvent(*event);
    return true;
  }

  void Skip() {
    const auto* answer = mTape.Peek<tape::Answer>();
    Differ(answer ? fmt::format("{:.40} was not called", answer->function)
                  : "a step was not taken");
    mTape.Advance();
  }

  void Differ(std::string_view how) {
    if (std::exchange(mDiffers, true)) return;
    USLuaRuntime::Get().GetLog().WriteError(fmt::format(
        "replay: the game first differs from its recording in frame {}: {}", mFrame, how));
  }

  void Compare(const RunState& recorded) {
    const RunState state = TakeRunState();
    for (size_t part = 0; part < state.size() && !mWasHeld; ++part) {
      if (state.at(part) != recorded.at(part)) Differ(kRunStateParts.at(part));
    }
    mWasHeld = false;
  }

  bool OnInput(const InputEvent& /*event*/) override { return false; }
  bool OnHostEvent(const HostEvent& /*event*/) override { return false; }

  void OnWindowOpened() override {
    // Only the density comes from inside that call; sizes and input come before the next frame.
    while (mTape.Peek<HostEvent>() && mTape.Peek<HostEvent>()->kind == HostEvent::Kind::Density)
      PlayHostEntry();
  }

  void OnAnswer(const char* function, const USLuaState& results) override {
    const auto* answer = mTape.Peek<tape::Answer>();
    if (!answer || answer->function != function) {
      if (!mTape.IsAtEnd() && !mWasHeld) Differ(fmt::format("{} was called once more", function));
      return;
    }
    lua_settop(results, 0);
    for (const std::string& text : answer->results) {
      if (lua_checkstack(results, LUA_MINSTACK) == 0 || !PushSavedValue(results, text)) break;
    }
    mTape.Advance();
  }

  void OnFrameStart() override {
    ReachFrame();
    const std::optional<tape::Frame> frame = mTape.Take<tape::Frame>();
    if (!frame) {
      mWasHeld = true;
      return;
    }
    Compare(frame->state);
    ++mFrame;
    mHasTakenSteps = false;
  }

  bool DictatesSteps() const override { return true; }

  std::optional<double> TakeStep() override {
    mHasTakenSteps = true;
    const std::optional<tape::Step> step = mTape.Take<tape::Step>();
    return step ? std::optional(step->seconds) : std::nullopt;
  }

  void OnLastFrameEnd() override {
    if (ReachFrame() && MOAISim::Get().GetExitStatus()) Differ("the game ended");
    if (const std::optional<tape::End> end = mTape.Take<tape::End>()) Compare(end->state);
  }

  void OnEnd() override {
    if (!mDiffers) {
      USLuaRuntime::Get().GetLog().Write(USLogLevel::Status,
                                         fmt::format("replay: {} frames, all as recorded", mFrame));
    }
    TaskService::Get().Stop();
    RemoveUserFiles();  // os.exit runs no destructor.
  }

  TapeReader mTape;
  std::string mUserFolder;
  int64_t mFrame = 0;
  bool mHasTakenSteps = true;
  bool mWasHeld = false;
  bool mDiffers = false;
};

}  // namespace

Status StartReplay(const std::string& path) { return Replayer::Start(path); }

bool HasFrameToPlay() {
  auto* replayer = dynamic_cast<Replayer*>(MOAISim::Get().GetTape());
  return !replayer || replayer->ReachFrame();
}

}  // namespace tuff
