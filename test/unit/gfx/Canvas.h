#pragma once

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/gl.h>
#include <doctest/doctest.h>

#include <functional>

#include "EglContexts.h"
#include "aku/Modules.h"
#include "moai/gfx/MOAIFrameBuffer.h"
#include "moai/gfx/MOAIGfxDevice.h"
#include "moai/gfx/MOAIRenderMgr.h"
#include "moai/gfx/MOAITexture.h"
#include "moai/gfx/USDrawBuffer.h"
#include "moai/images/MOAIImage.h"

class Painter : public virtual MOAIRenderable {
  DECL_LUA_FACTORY(Painter)

  Painter() { RTTI_SINGLE(MOAIRenderable) }
  void Render() override { mPaint(); }

  std::function<void()> mPaint;
};

// A context with an off-screen window, one pixel high, in which a world unit is a pixel.
class Canvas {
 public:
  static constexpr int kWidth = 32;

  Canvas() {
    mContext.StartModule(tuff::GfxModule());
    REGISTER_LUA_CLASS(MOAIImage)
    REGISTER_LUA_CLASS(Painter)
    REQUIRE(eglInitialize(mDisplay, nullptr, nullptr) == EGL_TRUE);
    MOAIGfxDevice::Get().SetWindowSize(kWidth, 1);
    ReplaceGlContext();
  }
  ~Canvas() {
    MOAIGfxDevice::Get().ReleaseContext();
    eglMakeCurrent(mDisplay, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglTerminate(mDisplay);
  }

  void ReplaceGlContext() {
    const EGLint wanted[] = {EGL_SURFACE_TYPE,
                             EGL_PBUFFER_BIT,
                             EGL_RENDERABLE_TYPE,
                             WantsGlEs() ? EGL_OPENGL_ES3_BIT : EGL_OPENGL_BIT,
                             EGL_RED_SIZE,
                             8,
                             EGL_ALPHA_SIZE,
                             8,
                             EGL_NONE};
    const EGLint size[] = {EGL_WIDTH, kWidth, EGL_HEIGHT, 1, EGL_NONE};
    EGLConfig config = nullptr;
    EGLint count = 0;
    eglChooseConfig(mDisplay, wanted, &config, 1, &count);
    EGLSurface surface = eglCreatePbufferSurface(mDisplay, config, size);
    eglMakeCurrent(mDisplay, surface, surface, CreateEglContext(mDisplay, config));
    REQUIRE(MOAIGfxDevice::Get().DetectContext(eglGetProcAddress));
  }

  // Renders one frame and returns its number of draw calls.
  uint32_t Paint(const std::function<void(USDrawBuffer&)>& paint) {
    const USRef<Painter> painter = USNew<Painter>();
    painter->mPaint = [&] {
      USDrawBuffer::Get().SetViewProjection(
          {{2.f / kWidth, 0, 0}, {0, 2, 0}, {0, 0, 1}, {-1, -1, 0}}, glm::mat4(1));
      paint(USDrawBuffer::Get());
    };
    const USRef<MOAIImage> image = USNew<MOAIImage>();
    MOAIGfxDevice::Get().GetFrameBuffer().GrabNextFrame(image, {});
    MOAIRenderMgr& renderMgr = MOAIRenderMgr::Get();
    renderMgr.PushRenderPass(*painter);
    renderMgr.Render();
    renderMgr.PopRenderPass();
    CHECK(glGetError() == GL_NO_ERROR);
    mFrame = image->GetBitmap();
    return renderMgr.GetDrawCount();
  }

  uint32_t PixelAt(int x) const { return mFrame.GetColor(x, 0); }

  static tuff::TexturedQuad PixelQuad(int x) {
    const auto left = static_cast<float>(x);
    return tuff::TexturedQuad::Of({left, 0, left + 1, 1}, {0, 0, 1, 1});
  }
  static tuff::Bitmap Dot(uint32_t color) {
    tuff::Bitmap bitmap(1, 1);
    bitmap.SetColor(0, 0, color);
    return bitmap;
  }
  static USRef<MOAITexture> DotTexture(uint32_t color) {
    USRef<MOAITexture> texture = USNew<MOAITexture>();
    texture->SetBitmap(Dot(color));
    return texture;
  }

 private:
  MOAIContext mContext;
  EGLDisplay mDisplay = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
  tuff::Bitmap mFrame;
};
