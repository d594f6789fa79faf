#pragma once

#include <filesystem>

#include "Options.h"
#include "Outputs.h"
#include "Supervisor.h"

namespace tuff::host {

// The profiler, the trace, recording or replaying, and the history for restarts, as far as the
// options ask for them.
class PlayTools final : public Supervisor {
 public:
  // `earlierStarts` counts the game's starts in a process that has handed over to this one.
  PlayTools(ToolOptions options, int earlierStarts);

  int GetStarts() const { return mStarts; }

  void OnGameOpened() override;
  bool WantsFrame() override;
  bool NeedsFrames() const override { return !mOptions.replay.empty(); }

 private:
  std::string NameOutput(const std::string& name, const OutputKind& kind) const;

  ToolOptions mOptions;
  std::filesystem::path mStartFolder = std::filesystem::current_path();
  int mStarts;
};

}  // namespace tuff::host
