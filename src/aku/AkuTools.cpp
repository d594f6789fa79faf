#include <aku_tools.h>

#include "aku/AkuCall.h"
#include "moai/core/Clock.h"
#include "moai/project/Game.h"
#include "moai/tools/profiler/MOAIProfiler.h"
#include "moai/tools/replay/Tape.h"
#include "moai/tools/testing/MOAITest.h"
#include "moai/tools/testing/Repeatable.h"

using namespace tuff::aku;

AKUStatus AKUSetProfilerVisible(bool visible) {
  return Call([&] { MOAIProfiler::Get().SetVisible(visible); });
}

bool AKUIsProfilerVisible() {
  return Query([] { return MOAIProfiler::Get().IsVisible(); });
}

AKUStatus AKUStartTrace(const char* path) {
  return Call(
      [&] { RequireOpened(MOAIProfiler::Get().StartTrace(Required(path, "the path")), path); });
}

AKUStatus AKUStartRecording(const char* path) {
  return Call([&] {
    Entry::RequireOutermost();
    RequireOpened(tuff::StartRecording(Required(path, "the path")), path);
  });
}

AKUStatus AKUStartReplay(const char* path) {
  return Call([&] {
    Entry::RequireOutermost();
    RequireOpened(tuff::StartReplay(Required(path, "the path")), path);
  });
}

bool AKUHasFrameToPlay() {
  return Query([] {
    Entry::RequireOutermost();
    return tuff::HasFrameToPlay();
  });
}

AKUStatus AKUPrepareForTest() {
  return Call([] {
    tuff::Clock::Get().AdvanceVirtualTime(0);
    tuff::MakeRepeatable(1);
    tuff::FixCalendar();
    if (const tuff::Status kept = tuff::KeepTestFromRealFiles(tuff::GetDocumentFolder()); !kept)
      throw CallFailure(AKU_FAILED,
                        "cannot make a folder for the test's files: " + kept.GetReason());
  });
}

const char* AKUGetTestCaseName(int index) {
  return Query([&] { return MOAITest::Get().GetCase(static_cast<size_t>(index)).name.c_str(); });
}

AKUStatus AKUStartTestCase(int index, const char* folder, bool update) {
  return Call([&] {
    Entry::RequireOutermost();
    MOAITest::Get().Start(static_cast<size_t>(index), Required(folder, "the folder"), update);
  });
}

bool AKUResumeTestCase() {
  return Query([] {
    Entry::RequireOutermost();
    return MOAITest::Get().Resume();
  });
}
