#include <cerrno>

#include "moai/project/Game.h"
#include "moai/sim/HostCallbacks.h"
#include "moai/sim/MOAISim.h"
#include "moai/tools/replay/SaveCopy.h"
#include "moai/tools/replay/Tape.h"

namespace tuff {
namespace {

// Plays a recording, and reports where the game first differs from it.
class Replayer final : public Playback {
 public:
  Replayer(std::shared_ptr<TapeFile> tape, int version, SaveCopy saves)
      : Playback(std::move(tape), version), mSaves(std::move(saves)) {}

 private:
  void OnViewSize(int width, int height) override {
    const auto resize = HostCallbacks::Get().openWindow;
    const bool isSize =
        std::min(width, height) > 0 && std::max(width, height) <= WindowSettings::kLargestSide;
    if (resize && isSize) resize(MOAISim::Get().GetWindowTitle().c_str(), width, height);
  }

  bool IsOfReplayFile() const override { return true; }
  bool ComparesStates() const override { return GetVersion() == tape::kVersion; }

  void OnFrame(const tape::Frame& recorded, const RunState& state) override {
    Compare(recorded.state, state);
  }

  void Compare(const RunState& recorded, const RunState& state) {
    if (!ComparesStates() || WasHeld()) return;
    for (size_t part = 0; part < state.size(); ++part) {
      const bool isKnown = state.at(part) != kUnknownState && recorded.at(part) != kUnknownState;
      if (isKnown && state.at(part) != recorded.at(part)) OnDifference(kRunStateParts.at(part));
    }
  }

  void OnDifference(std::string_view how) override {
    if (std::exchange(mDiffers, true)) return;
    std::string report = fmt::format(
        "replay: the game first differs from its recording in frame {}: {}", GetFrame(), how);
    for (const std::string& name : mSaves.ListChangedAssets())
      report += fmt::format("\nreplay: \"{}\" is not as it was then", name);
    USLuaRuntime::Get().GetLog().WriteError(report);
  }

  void OnLastFrameEnd(const RunState& state) override {
    if (ReachFrame() && MOAISim::Get().GetExitStatus()) OnDifference("the game ended");
    if (const std::optional<RunState> recorded = TakeEnd()) Compare(*recorded, state);
  }

  void OnEnd() override {
    if (mDiffers) return;
    // The viewer asked for the verdict, whatever log level the game has set.
    USLuaRuntime::Get().GetLog().WriteVerbatim(
        USLogLevel::Status,
        fmt::format("replay: {} frames, {}\n", GetFrame(),
                    ComparesStates() ? "all as recorded"
                                     : "played without checks, since the file has version 1"));
  }

  void OnExit() override { mSaves.GetOverlay().DeleteCopies(); }

  SaveCopy mSaves;
  bool mDiffers = false;
};

}  // namespace

Status StartReplay(const std::string& path) {
  if (Tape::Find()) return Failure{EBUSY, "the game is on tape already"};
  const Result<std::shared_ptr<TapeFile>> file = TapeFile::Open(path);
  if (!file) return file.GetFailure();
  const Result<std::shared_ptr<FileOverlay>> overlay = FileOverlay::Create();
  if (!overlay) return overlay.GetFailure();

  // It is all read once, so that a damaged file is refused before it is played.
  SaveCopy saves(*overlay, SaveRoots());
  saves.HideUserFolder();
  Status restored =
      (*file)->ForEach([&](const tape::Entry& entry) { return saves.Restore(entry); });
  if (!restored) return restored;
  (*file)->Rewind();
  const std::optional<tape::Entry> first = (*file)->Read();
  const auto* start = first ? std::get_if<tape::Start>(&*first) : nullptr;
  if (!start) return Failure{EINVAL, "it is not a replay"};
  if (start->interpreter != Tape::GetInterpreterName())
    return Failure{EINVAL, fmt::format("it was recorded by {:.20}", start->interpreter)};

  if (start->version > 1) saves.HideOtherSaves();
  saves.ShowToGame();
  // By the copy's own path, so that native modules are kept from the viewer's folder too.
  SetDocumentFolder((*overlay)->GetCopyPath(GetDocumentFolder()));
  WindowSettings& window = MOAISim::Get().GetSettings().window;
  window = start->window;
  window.highDpi = false;  // The recording has the sizes in pixels.
  USLuaRuntime::Get().GetLog().SetStrict(start->strict);
  Tape::Insert(start->seed)
      .Play(std::make_unique<Replayer>(*file, start->version, std::move(saves)));
  return {};
}

bool HasFrameToPlay() {
  const Tape* tape = Tape::Find();
  Playback* playback = tape ? tape->GetPlayback() : nullptr;
  return !playback || !playback->IsOfReplayFile() || playback->ReachFrame();
}

}  // namespace tuff
