#pragma once

#include <filesystem>

#include "Options.h"
#include "Supervisor.h"

namespace tuff::host {

// The profiler, the trace, and recording or replaying, as far as the options ask for them.
class PlayTools final : public Supervisor {
 public:
  explicit PlayTools(ToolOptions options) : mOptions(std::move(options)) {}

  void OnGameOpened() override;
  bool WantsFrame() override;
  bool NeedsFrames() const override { return !mOptions.replay.empty(); }

 private:
  ToolOptions mOptions;
  std::filesystem::path mStartFolder = std::filesystem::current_path();
};

}  // namespace tuff::host
