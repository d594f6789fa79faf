#include "aku/AkuCall.h"
#include "moai/gfx/MOAIGfxDevice.h"
#include "moai/sim/MOAISim.h"

using namespace tuff::aku;

namespace {

AKUStatus SubmitSize(tuff::HostEvent::Kind kind, int width, int height) {
  return Call([&] {
    if (width < 1 || height < 1) {
      throw CallFailure(AKU_BAD_ARGUMENT, fmt::format("{} by {} is not a size", width, height));
    }
    tuff::SubmitHostEvent({kind, width, height});
  });
}

}  // namespace

AKUStatus AKUDetectGfxContext(AKUGlLoader loader) {
  return Call([&] {
    if (!MOAIGfxDevice::Get().DetectContext(Required(loader, "the loader"))) {
      throw CallFailure(AKU_FAILED, "no OpenGL 3.3 or OpenGL ES 3.0 context is current");
    }
  });
}

AKUStatus AKULoseGfxContext() {
  return CallOutermost([] { MOAIGfxDevice::Get().LoseContext(); });
}

AKUStatus AKUReleaseGfxContext() {
  return CallOutermost([] { MOAIGfxDevice::Get().ReleaseContext(); });
}

AKUStatus AKURender() {
  return CallOutermost([] {
    if (!FrameTakeover::Get().render()) MOAISim::Get().Render();
  });
}

AKUStatus AKUSetViewSize(int width, int height) {
  return SubmitSize(tuff::HostEvent::Kind::ViewSize, width, height);
}

AKUStatus AKUSetScreenSize(int width, int height) {
  return SubmitSize(tuff::HostEvent::Kind::ScreenSize, width, height);
}

AKUStatus AKUSetScreenDpi(int dpi) {
  return Call([&] {
    if (dpi < 1) throw CallFailure(AKU_BAD_ARGUMENT, fmt::format("{} is not a density", dpi));
    tuff::SubmitHostEvent({tuff::HostEvent::Kind::Density, dpi});
  });
}
