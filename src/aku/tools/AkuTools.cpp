#include <aku_tools.h>

#include <algorithm>

#include "aku/AkuCall.h"
#include "moai/core/Clock.h"
#include "moai/images/ImageCodecs.h"
#include "moai/profiler/MOAIProfiler.h"
#include "moai/project/Game.h"
#include "moai/tools/reference/Reference.h"
#include "moai/tools/replay/Tape.h"
#include "moai/tools/testing/MOAITest.h"
#include "moai/tools/testing/Repeatable.h"

using namespace tuff::aku;

namespace {

struct LastScreenshot : tuff::Service<LastScreenshot> {
  std::string png;
};

AKUStatus WriteFolder(tuff::Status (*write)(std::string_view), const char* folder) {
  return Call([&] {
    const tuff::Status status = write(Required(folder, "the folder"));
    if (!status) {
      throw CallFailure(AKU_FAILED,
                        fmt::format("cannot write to {}: {}", folder, status.GetReason()));
    }
  });
}

}  // namespace

AKUStatus AKUWriteStubs(const char* folder) { return WriteFolder(tuff::WriteLuaStubs, folder); }

AKUStatus AKUWriteReference(const char* folder) {
  return WriteFolder(tuff::WriteReferencePages, folder);
}

const void* AKUEncodeScreenshot(const void* pixels, int width, int height, size_t* size) {
  return Query([&]() -> const void* {
    Required(size, "the size");
    tuff::Bitmap frame(width, height, tuff::ColorFormat::RGBA8888);
    std::copy_n(static_cast<const uint8_t*>(Required(pixels, "the frame")), frame.GetByteCount(),
                frame.GetData());
    frame.FlipVertically();
    std::string& png = LastScreenshot::Get().png;
    png = tuff::EncodePng(frame.Converted(tuff::ColorFormat::RGB888));
    *size = png.size();
    return png.data();
  });
}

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
  return CallOutermost(
      [&] { RequireOpened(tuff::StartRecording(Required(path, "the path")), path); });
}

AKUStatus AKUStartReplay(const char* path) {
  return CallOutermost([&] { RequireOpened(tuff::StartReplay(Required(path, "the path")), path); });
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
  return CallOutermost([&] {
    MOAITest::Get().Start(static_cast<size_t>(index), Required(folder, "the folder"), update);
  });
}

bool AKUResumeTestCase() {
  return Query([] {
    Entry::RequireOutermost();
    return MOAITest::Get().Resume();
  });
}
