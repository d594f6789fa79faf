#include "moai/gfx/Detour.h"

#include "moai/gfx/gl/GlContext.h"

namespace tuff {

Detour::Detour()
    : mViewSize(USDrawBuffer::Get().GetTargetSize()),
      mGeneration(GlContext::Get().GetGeneration()) {
  if (USDrawBuffer::Get().IsDrawing()) mOuter = USDrawBuffer::Get().Suspend();
}

Detour::~Detour() {
  EndSurface();
  if (mOuter && HasContext()) USDrawBuffer::Get().Resume(*mOuter);
}

// A script's callback may make the host replace the context.
bool Detour::HasContext() const {
  return GlContext::Get().IsAttached() && GlContext::Get().GetGeneration() == mGeneration;
}

void Detour::EndSurface() {
  USDrawBuffer::Get().EndTarget();
  if (mSurface) mSurface.GetTexture()->NoteDrawn(mTarget);
  mSurface = {};
}

bool Detour::Begin(const Surface& surface, const Options& options) {
  EndSurface();
  const std::optional<RenderTarget> target =
      surface && HasContext() ? surface.GetTexture()->PrepareTarget() : std::nullopt;
  if (!target) return false;
  mSurface = surface;
  mTarget = *target;
  mTarget.keepsCoverage = options.keepsCoverage;
  mTarget.showsAlpha = !options.keepsCoverage;
  if (options.corner) {
    mTarget.viewSize = mViewSize;
    mTarget.corner = *options.corner;
  }
  USDrawBuffer::Get().BeginTarget(mTarget);
  USDrawBuffer::Get().Clear(options.clear, false);
  return true;
}

RenderState BlendOf(BlendFactor source, BlendFactor destination) {
  RenderState blend;
  blend.sourceFactor = source;
  blend.destinationFactor = destination;
  return blend;
}

void DrawPicture(MOAIGfxState* texture, const Rect& pixels, const PictureLook& look) {
  USDrawBuffer& buffer = USDrawBuffer::Get();
  const DrawingState outer = buffer.GetState();
  DrawingState state;
  state.renderState = look.blend;
  state.shader = look.shader;
  state.texture = texture;
  state.viewport = pixels;
  state.penColor = look.color;
  buffer.SetState(state);
  buffer.SetShading(look.shading);
  buffer.DrawQuad(TexturedQuad::Of({-1, -1, 1, 1}, {0, 0, 1, 1}));
  buffer.Flush();  // The texture may be a surface that is about to be returned.
  buffer.SetState(outer);
}

}  // namespace tuff
