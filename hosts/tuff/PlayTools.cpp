#include "PlayTools.h"

#include <aku_tools.h>

#include "HostError.h"

namespace tuff::host {

void PlayTools::OnGameOpened() {
  if (mOptions.profile) Check(AKUSetProfilerVisible(true));
  if (!mOptions.trace.empty()) Check(AKUStartTrace((mStartFolder / mOptions.trace).c_str()));
  if (!mOptions.record.empty()) Check(AKUStartRecording((mStartFolder / mOptions.record).c_str()));
  if (!mOptions.replay.empty()) Check(AKUStartReplay((mStartFolder / mOptions.replay).c_str()));
}

bool PlayTools::WantsFrame() { return AKUHasFrameToPlay(); }

}  // namespace tuff::host
