#include "moai/content/MapText.h"

#include <limits>

#include "moai/core/Notices.h"
#include "moai/gfx/USDrawBuffer.h"
#include "moai/text/PixelGrid.h"

namespace tuff::tiled {

MapText::MapText(USLuaObject& owner, const MapObject& object, MOAIFont* font) {
  constexpr float kEndless = std::numeric_limits<float>::infinity();
  const ObjectText& text = *object.text;
  if (!font && !text.family.empty()) {
    Notices::Add<
        "map.defaultFont",
        R"(a map's text in "{}" is drawn in the default font; give its layer one with setFont)">(
        text.family);
  }
  mBox.Set(owner, USNew<MOAITextBox>());
  mBox->AffirmStyle().SetFont(font ? font : &MOAIFont::GetDefault());
  mBox->AffirmStyle().SetSize(text.size);
  TextFrame& frame = mBox->EditFrame();
  frame.rect = {0, 0, text.wraps ? std::abs(object.size.x) : kEndless, kEndless};
  frame.horizontal = static_cast<TextAlignment>(text.alignment.x);
  frame.vertical = static_cast<TextAlignment>(text.alignment.y);
  frame.isShaped = frame.isLabel = frame.isAnchored = true;
  frame.hasMarkup = frame.snaps = false;
  mBox->SetText(text.text);
  const Vec2 anchor = Vec2(text.alignment.x - 1, 1 - text.alignment.y) * object.size / 2.f;
  // A layout's y runs downwards.
  mPlacement = object.placement * Affine3D::Translation({anchor, 0}) * Affine3D::Scale({1, -1, 1});
}

void MapText::Draw(const Color& color, MOAIShader* shader) {
  USDrawBuffer& buffer = USDrawBuffer::Get();
  buffer.SetWorld(buffer.GetState().world * mPlacement);
  buffer.SetShader(shader, ShaderPreset::Label);
  // The glyphs are made anew when the zoom changes by more than this share.
  constexpr float kSameZoom = 1e-3f;
  const PixelGrid grid = PixelGrid::OfDrawBuffer();
  const float change = grid.density / mBox->GetFrame().density;
  if (std::isnormal(change) && std::abs(change - 1) > kSameZoom) {
    mBox->EditFrame().density = grid.density;
  }
  const Highlights none;
  GlyphBrush brush{&mRuns, MOAITextBox::kRevealAll, &none, color, true};
  if (grid.isUpright) brush.grid = &grid;
  DrawGlyphs(mBox->AffirmLayout(), brush);
}

}  // namespace tuff::tiled
