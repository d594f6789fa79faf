#include "aku/AkuCall.h"
#include "moai/gfx/MOAIGfxDevice.h"
#include "moai/sim/MOAISim.h"

using namespace tuff::aku;

namespace {

void RequireSize(int width, int height) {
  if (width < 1 || height < 1) {
    throw CallFailure(AKU_BAD_ARGUMENT, fmt::format("{} by {} is not a size", width, height));
  }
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
  return Call([] {
    Entry::RequireOutermost();
    MOAIGfxDevice::Get().LoseContext();
  });
}

AKUStatus AKUReleaseGfxContext() {
  return Call([] {
    Entry::RequireOutermost();
    MOAIGfxDevice::Get().ReleaseContext();
  });
}

AKUStatus AKURender() {
  return Call([] {
    Entry::RequireOutermost();
    if (!FrameTakeover::Get().render()) MOAISim::Get().Render();
  });
}

AKUStatus AKUSetViewSize(int width, int height) {
  return Call([&] {
    RequireSize(width, height);
    tuff::SubmitHostEvent({tuff::HostEvent::Kind::ViewSize, width, height});
  });
}

AKUStatus AKUSetScreenSize(int width, int height) {
  return Call([&] {
    RequireSize(width, height);
    tuff::SubmitHostEvent({tuff::HostEvent::Kind::ScreenSize, width, height});
  });
}

AKUStatus AKUSetScreenDpi(int dpi) {
  return Call([&] {
    if (dpi < 1) throw CallFailure(AKU_BAD_ARGUMENT, fmt::format("{} is not a density", dpi));
    tuff::SubmitHostEvent({tuff::HostEvent::Kind::Density, dpi});
  });
}
