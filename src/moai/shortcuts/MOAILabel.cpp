#include "moai/shortcuts/MOAILabel.h"

#include "moai/gfx/USDrawBuffer.h"
#include "moai/text/TextPainter.h"

namespace {

// More than any screen shows, and small enough for single precision to place glyphs exactly.
constexpr float kOpenExtent = 16384;
constexpr float kShadowDropPerSize = 0.09f;

}  // namespace

MOAILabel::MOAILabel() { RTTI_SINGLE(MOAITextBox) }

void MOAILabel::SetAnchor(tuff::TextAlignment side, std::optional<float> width) {
  const float room = width.value_or(kOpenExtent);
  const float left = side == tuff::TextAlignment::Left    ? 0
                     : side == tuff::TextAlignment::Right ? -room
                                                          : -room / 2;
  tuff::TextFrame& frame = EditFrame();
  frame.rect = {left, -kOpenExtent / 2, left + room, kOpenExtent / 2};
  frame.horizontal = side;
  frame.vertical = tuff::TextAlignment::Center;
  frame.isShaped = true;
  frame.hasMarkup = false;
  frame.snaps = false;
  SetYFlip(true);
}

MOAIProp::BoundsStatus MOAILabel::GetContentBounds(tuff::Box& bounds) {
  const tuff::TextLayout& layout = AffirmLayout();
  if (layout.lines.empty()) return BOUNDS_EMPTY;
  tuff::Rect lines = layout.lines.front().rect.Sorted();
  for (const tuff::TextLayout::Line& line : layout.lines) lines.Grow(line.rect.Sorted());
  bounds = tuff::Box::Of(lines);
  return BOUNDS_OK;
}

void MOAILabel::Draw() {
  if (mShadow.a > 0) {
    USDrawBuffer& buffer = USDrawBuffer::Get();
    LoadGfxState();
    tuff::Affine3D world = buffer.GetState().world;
    world.origin += world.y * (AffirmStyle().GetSize() * kShadowDropPerSize);
    buffer.SetWorld(world);
    buffer.SetShader(GetShader(), tuff::ShaderPreset::Font);
    tuff::DrawGlyphs(AffirmLayout(), GetReveal(), {},
                     mShadow * tuff::Color(1, 1, 1, GetFinalColor().a));
  }
  MOAITextBox::Draw();
}

void MOAILabel::RegisterLuaClass(USLuaState& state) {
  MOAITextBox::RegisterLuaClass(state);
  state.RefuseNew();
}

void MOAILabel::RegisterLuaFuncs(USLuaState& state) {
  MOAITextBox::RegisterLuaFuncs(state);
  RegisterLuaFuncs2D(state);
}
