#include "OffscreenContext.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <vector>

#include "GlCall.h"

namespace tuff::host {
namespace {

constexpr int kMostDevices = 16;

// Mesa's surfaceless platform first; other drivers offer only devices.
std::vector<EGLDisplay> ListEglDisplays() {
  std::vector<EGLDisplay> displays{
      eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr)};
  const auto queryDevices =
      reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
  std::array<EGLDeviceEXT, kMostDevices> devices{};
  EGLint count = 0;
  if (queryDevices && queryDevices(kMostDevices, devices.data(), &count) == EGL_TRUE) {
    for (EGLint index = 0; index < count; ++index) {
      displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[index], nullptr));
    }
  }
  return displays;
}

// It has no surface, and so needs no display server.
class EglContext final : public OffscreenContext {
 public:
  EglContext() {
    for (EGLDisplay display : ListEglDisplays()) {
      if (TryDisplay(display)) return;
    }
    throw HostError("{} is needed, and no EGL driver offers it without a display",
                    GetWantedGlName());
  }
  EglContext(const EglContext&) = delete;
  EglContext& operator=(const EglContext&) = delete;
  ~EglContext() override {
    eglMakeCurrent(mDisplay, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglTerminate(mDisplay);
    eglReleaseThread();
  }

  AKUGlLoader GetLoader() const override { return eglGetProcAddress; }

 private:
  bool TryDisplay(EGLDisplay display) {
    if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) != EGL_TRUE) {
      return false;
    }
    constexpr EGLint kEs[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    // EGL's default profile is the core one.
    constexpr EGLint kDesktop[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
                                   EGL_NONE};
    eglBindAPI(mIsEs ? EGL_OPENGL_ES_API : EGL_OPENGL_API);
    EGLContext context =
        eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, mIsEs ? kEs : kDesktop);
    if (context == EGL_NO_CONTEXT ||
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) != EGL_TRUE) {
      eglTerminate(display);
      return false;
    }
    mDisplay = display;
    return true;
  }

  bool mIsEs = WantsGlEs();
  EGLDisplay mDisplay = EGL_NO_DISPLAY;
};

}  // namespace

std::unique_ptr<OffscreenContext> OpenOffscreenContext() { return std::make_unique<EglContext>(); }

}  // namespace tuff::host
