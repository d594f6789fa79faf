#include <array>

#include "Display.h"
#include "GlCall.h"
#include "OffscreenContext.h"

namespace tuff::host {
namespace {

class HeadlessDisplay final : public Display {
 public:
  explicit HeadlessDisplay(Size size) {
    Gl<PFNGLGENFRAMEBUFFERSPROC>("glGenFramebuffers", 1, &mFramebuffer);
    Gl<PFNGLGENRENDERBUFFERSPROC>("glGenRenderbuffers", 1, &mColor);
    Gl<PFNGLGENRENDERBUFFERSPROC>("glGenRenderbuffers", 1, &mDepth);
    Allocate(size);
  }

  AKUGlLoader GetLoader() const override { return mContext->GetLoader(); }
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
  std::invoke_result_t<Function, Args...> Gl(const char* name, Args... args) const {
    return GlCall<Function>(GetLoader(), name, args...);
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
  void FillFromTop() const {
    constexpr GLenum kFlipY = 0x8BBB;  // GL_MESA_framebuffer_flip_y
    constexpr const char* kSetter = "glFramebufferParameteriMESA";
    if (!GetLoader()(kSetter)) return;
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

  std::unique_ptr<OffscreenContext> mContext = OpenOffscreenContext();
  PFNGLFLUSHPROC mFlush = GetLoader()("glFlush");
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
