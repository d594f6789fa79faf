#pragma once

#include <GL/glcorearb.h>
#include <moai/gfx/MOAIGfxDevice.h>
#include <moai/gfx/Shapes.h>
#include <moai/gfx/USDrawBuffer.h>
#include <moai/scene/MOAIProp.h>

// A prop that inverts what lies under it, with a feature of OpenGL that the engine does not offer.
class Negative : public MOAIProp2D {
  DECL_LUA_FACTORY(Negative)

  Negative() { RTTI_SINGLE(MOAIProp2D) }

  void Draw() override {
    USDrawBuffer& buffer = USDrawBuffer::Get();
    buffer.Flush();  // What is under the prop must be drawn before the state changes.
    Find<PFNGLLOGICOPPROC>("glLogicOp")(GL_INVERT);
    Find<PFNGLENABLEPROC>("glEnable")(GL_COLOR_LOGIC_OP);
    buffer.Reset();

    LoadGfxState();
    buffer.SetShader(tuff::ShaderPreset::Line);
    tuff::shapes::FillRect(kFrame);

    buffer.Flush();
    Find<PFNGLDISABLEPROC>("glDisable")(GL_COLOR_LOGIC_OP);
    buffer.Reset();
  }

 protected:
  BoundsStatus GetLocalFrame(tuff::Rect& frame) override {
    frame = kFrame;
    return BOUNDS_OK;
  }

 private:
  static constexpr tuff::Rect kFrame{-0.5f, -0.5f, 0.5f, 0.5f};

  // A busier prop would keep these until MOAIGfxDevice::GetContextGeneration changes.
  template <class Function>
  static Function Find(const char* name) {
    return reinterpret_cast<Function>(MOAIGfxDevice::Get().FindGlFunction(name));
  }
};
