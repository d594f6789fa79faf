#pragma once

#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/glcorearb.h>
#include <doctest/doctest.h>

#include "EglContexts.h"

// A host's OpenGL context, with a framebuffer of its own bound.
class HostGl {
 public:
  explicit HostGl(int side = 8) : mSide(side) {
    REQUIRE(eglInitialize(mDisplay, nullptr, nullptr) == EGL_TRUE);
    Replace();
  }
  HostGl(const HostGl&) = delete;
  HostGl& operator=(const HostGl&) = delete;
  ~HostGl() {
    eglMakeCurrent(mDisplay, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglTerminate(mDisplay);
  }

  void Replace() {
    eglMakeCurrent(mDisplay, EGL_NO_SURFACE, EGL_NO_SURFACE,
                   CreateEglContext(mDisplay, EGL_NO_CONFIG_KHR));
    GLuint color = 0;
    glGenRenderbuffers(1, &color);
    glBindRenderbuffer(GL_RENDERBUFFER, color);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, mSide, mSide);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, color);
  }

  GLuint framebuffer = 0;

 private:
  int mSide;
  EGLDisplay mDisplay = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
};
