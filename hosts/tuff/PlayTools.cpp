#include "PlayTools.h"

#include <aku_dev.h>
#include <aku_tools.h>

#include "HostError.h"

namespace tuff::host {

PlayTools::PlayTools(ToolOptions options, int earlierStarts)
    : mOptions(std::move(options)), mStarts(earlierStarts) {
  RequireReplaceable(ToNative(mOptions.trace), kTraceOutput);
  RequireReplaceable(ToNative(mOptions.record), kRecordingOutput);
}

// Each restart gets a numbered file, so that it does not erase what led up to it.
std::string PlayTools::NameOutput(const std::string& name, const OutputKind& kind) const {
  std::filesystem::path path = mStartFolder / ToNative(name);
  std::error_code ignored;
  if (mStarts == 1 || !is_regular_file(path, ignored)) return FromNative(path);
  path.replace_filename(path.stem().concat(fmt::format("-{}", mStarts)) += path.extension());
  RequireReplaceable(path, kind);
  return FromNative(path);
}

void PlayTools::OnGameOpened() {
  ++mStarts;
  if (mOptions.profile) Check(AKUSetProfilerVisible(true));
  if (!mOptions.trace.empty())
    Check(AKUStartTrace(NameOutput(mOptions.trace, kTraceOutput).c_str()));
  if (!mOptions.replay.empty())
    Check(AKUStartReplay(FromNative(mStartFolder / ToNative(mOptions.replay)).c_str()));
  if (AKUDevGetState() != AKU_DEV_OFF) Check(AKUDevKeepHistory());
  if (!mOptions.record.empty())
    Check(AKUStartRecording(NameOutput(mOptions.record, kRecordingOutput).c_str()));
}

bool PlayTools::WantsFrame() { return AKUHasFrameToPlay(); }

}  // namespace tuff::host
