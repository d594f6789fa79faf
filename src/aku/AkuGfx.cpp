#include "aku/AkuCall.h"
#include "moai/gfx/MOAIGfxDevice.h"
#include "moai/sim/MOAIEnvironment.h"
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
      throw CallFailure(AKU_FAILED, "no OpenGL 3.3 context is current");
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
    MOAISim::Get().Render();
  });
}

AKUStatus AKUSetViewSize(int width, int height) {
  return Call([&] {
    RequireSize(width, height);
    MOAIGfxDevice::Get().SetWindowSize(width, height);
  });
}

AKUStatus AKUSetScreenSize(int width, int height) {
  return Call([&] {
    RequireSize(width, height);
    MOAIEnvironment::Get().SetResolution(width, height);
  });
}

AKUStatus AKUSetScreenDpi(int dpi) {
  return Call([&] {
    if (dpi < 1) throw CallFailure(AKU_BAD_ARGUMENT, fmt::format("{} is not a density", dpi));
    MOAIEnvironment::Get().SetValue("screenDpi", dpi);
  });
}
