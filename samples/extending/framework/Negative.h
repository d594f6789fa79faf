#pragma once

#include <GL/glcorearb.h>
#include <moai/gfx/MOAIGfxDevice.h>
#include <moai/gfx/Shapes.h>
#include <moai/gfx/USDrawBuffer.h>
#include <moai/scene/MOAIProp.h>

// A prop that inverts the colours under it. It spares their alpha with a colour mask, which is a
// feature of OpenGL that the engine does not offer.
class Negative : public MOAIProp2D {
  DECL_LUA_FACTORY(Negative)

  Negative() { RTTI_SINGLE(MOAIProp2D) }

  void Draw() override {
    USDrawBuffer& buffer = USDrawBuffer::Get();
    buffer.Flush();  // What is under the prop must be drawn before the state changes.
    Find<PFNGLCOLORMASKPROC>("glColorMask")(GL_TRUE, GL_TRUE, GL_TRUE, GL_FALSE);

    LoadGfxState();
    tuff::RenderState inverting;
    inverting.sourceFactor = tuff::BlendFactor::OneMinusDstColor;
    inverting.destinationFactor = tuff::BlendFactor::Zero;
    buffer.SetRenderState(inverting);
    buffer.SetShader(tuff::ShaderPreset::Line);
    tuff::shapes::FillRect(kFrame);

    buffer.Flush();
    buffer.Reset();  // Restores the mask, among the rest of the engine's state.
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
