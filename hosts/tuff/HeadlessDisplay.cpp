#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>

#include "Display.h"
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

// A current OpenGL context with no surface.
class EglContext {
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
  ~EglContext() {
    eglMakeCurrent(mDisplay, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglTerminate(mDisplay);
    eglReleaseThread();
  }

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

class HeadlessDisplay final : public Display {
 public:
  explicit HeadlessDisplay(Size size) {
    Gl<PFNGLGENFRAMEBUFFERSPROC>("glGenFramebuffers", 1, &mFramebuffer);
    Gl<PFNGLGENRENDERBUFFERSPROC>("glGenRenderbuffers", 1, &mColor);
    Gl<PFNGLGENRENDERBUFFERSPROC>("glGenRenderbuffers", 1, &mDepth);
    Allocate(size);
  }

  AKUGlLoader GetLoader() const override { return eglGetProcAddress; }
  Size GetSize() const override { return mSize; }
  void Reopen(const char* /*title*/, Size size) override {
    if (size != mSize) Allocate(size);
  }

  void Present() override {
    // Without a flush, the driver may queue the work of any number of frames.
    mFlush();
    mHasFrame = true;
  }

  Picture GetLastFrame() override {
    return mHasFrame ? ReadFramebuffer(GetLoader(), mFramebuffer, mSize) : Picture{};
  }

 private:
  template <class Function, class... Args>
  static std::invoke_result_t<Function, Args...> Gl(const char* name, Args... args) {
    return GlCall<Function>(eglGetProcAddress, name, args...);
  }

  void Allocate(Size size) {
    mSize = size;
    Gl<PFNGLBINDFRAMEBUFFERPROC>("glBindFramebuffer", GL_FRAMEBUFFER, mFramebuffer);
    FillFromTop();
    Attach(mColor, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    Attach(mDepth, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
    if (Gl<PFNGLCHECKFRAMEBUFFERSTATUSPROC>("glCheckFramebufferStatus", GL_FRAMEBUFFER) !=
        GL_FRAMEBUFFER_COMPLETE) {
      throw HostError("OpenGL cannot make a frame of {} by {} pixels", size.width, size.height);
    }
    // A game that never clears must give the same picture in every run.
    constexpr std::array<GLfloat, 4> kBlack{0, 0, 0, 1};
    Gl<PFNGLCLEARBUFFERFVPROC>("glClearBufferfv", GL_COLOR, 0, kBlack.data());
    Gl<PFNGLCLEARBUFFERFIPROC>("glClearBufferfi", GL_DEPTH_STENCIL, 0, 1.f, 0);
  }

  // Makes Mesa rasterise from the top, as it does a window, so that ties between texels and pixels
  // go the same way. Coordinates do not change. A driver without the extension raises an error.
  static void FillFromTop() {
    constexpr GLenum kFlipY = 0x8BBB;  // GL_MESA_framebuffer_flip_y
    constexpr const char* kSetter = "glFramebufferParameteriMESA";
    if (!eglGetProcAddress(kSetter)) return;
    Gl<PFNGLFRAMEBUFFERPARAMETERIPROC>(kSetter, GL_FRAMEBUFFER, kFlipY, GL_TRUE);
    Gl<PFNGLGETERRORPROC>("glGetError");
  }

  void Attach(GLuint buffer, GLenum format, GLenum attachment) const {
    Gl<PFNGLBINDRENDERBUFFERPROC>("glBindRenderbuffer", GL_RENDERBUFFER, buffer);
    Gl<PFNGLRENDERBUFFERSTORAGEPROC>("glRenderbufferStorage", GL_RENDERBUFFER, format, mSize.width,
                                     mSize.height);
    Gl<PFNGLFRAMEBUFFERRENDERBUFFERPROC>("glFramebufferRenderbuffer", GL_FRAMEBUFFER, attachment,
                                         GL_RENDERBUFFER, buffer);
  }

  EglContext mContext;
  PFNGLFLUSHPROC mFlush = eglGetProcAddress("glFlush");
  Size mSize;
  GLuint mFramebuffer = 0;
  GLuint mColor = 0;
  GLuint mDepth = 0;
  bool mHasFrame = false;
};

}  // namespace

std::unique_ptr<Display> OpenHeadlessDisplay(Size size) {
  return std::make_unique<HeadlessDisplay>(size);
}

}  // namespace tuff::host
