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

AKUStatus AKURender() {
  return Call([] {
    Entry::RequireOutermost();
    MOAISim::Get().Render();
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
