#include "moai/sim/ErrorPanel.h"

#include <functional>
#include <glm/ext/matrix_clip_space.hpp>

#include "moai/gfx/MOAIFrameBuffer.h"
#include "moai/gfx/MOAIGfxDevice.h"
#include "moai/gfx/MOAIRenderMgr.h"
#include "moai/gfx/Shapes.h"
#include "moai/gfx/USDrawBuffer.h"
#include "moai/text/MarkupParser.h"

namespace tuff {
namespace {

constexpr Vec3 kPanelShade{0.06f, 0.06f, 0.09f};
constexpr Color kPanelControl{0.2f, 0.22f, 0.29f, 1};
constexpr Color kPanelPointedControl{0.3f, 0.35f, 0.48f, 1};

// The window, with a unit to a pixel and y downwards.
class PanelCanvas final : public MOAIFrameBuffer {
 public:
  explicit PanelCanvas(std::function<void()> paint) : mPaint(std::move(paint)) {}

  void Render(uint32_t windowName) override {
    const glm::ivec2 size = MOAIGfxDevice::Get().GetWindowSize();
    USDrawBuffer& buffer = USDrawBuffer::Get();
    buffer.BeginTarget({windowName, size});
    buffer.SetViewProjection({}, glm::ortho<float>(0, size.x, size.y, 0));
    mPaint();
    buffer.EndTarget();
  }

 private:
  std::function<void()> mPaint;
};

void FillPanelRect(const Rect& rect, const Color& color) {
  USDrawBuffer::Get().ResetPen();
  USDrawBuffer::Get().SetPenColor(color);
  shapes::FillRect(rect);
}

void DrawPanelText(MOAITextBox& box, float left, float top) {
  box.SetLoc(left, top);
  box.ForceUpdate();
  box.Draw();
}

}  // namespace

std::string PaintText(std::string_view color, std::string_view text) {
  std::string escaped;
  for (const char byte : EscapeMarkup(text))
    escaped.append(byte == '\t' ? 4 : 1, byte == '\t' ? ' ' : byte);
  return fmt::format("<c:{}>{}</>", color, escaped);
}

// Returns the text's height.
float ErrorPanel::SetText(USRef<MOAITextBox>& box, std::string_view markup, float size, float width,
                          TextAlignment alignment) {
  constexpr float kAnyHeight = 1e7f;
  if (!mFont) mFont = MOAIFont::CopyBuiltIn();
  if (!box) box = USNew<MOAITextBox>();
  box->AffirmStyle().SetFont(mFont);
  box->AffirmStyle().SetSize(size);
  if (const Rect rect{0, 0, std::max(width, 1.f), kAnyHeight}; rect != box->GetFrame().rect)
    box->EditFrame() = {.rect = rect, .horizontal = alignment, .isShaped = true};
  box->SetText(markup);
  return box->AffirmLayout().height;
}

// Returns the top of the row, with its margin.
float ErrorPanel::LayOutButtons(std::span<const std::string> labels, Vec2 window, float size,
                                float margin) {
  mButtons.resize(labels.size());
  if (labels.empty()) return window.y;
  const float pitch = std::floor((window.x - margin) / static_cast<float>(labels.size()));
  const float width = pitch - margin;
  // A short word must fit, and the row must leave room for the text.
  const float labelSize = std::floor(std::max(std::min({size, width / 5, window.y / 12}), 6.f));
  float height = 0;
  for (size_t i = 0; i < labels.size(); ++i)
    height = std::max(
        height, SetText(mButtons[i].label, labels[i], labelSize, width, TextAlignment::Center));
  const float top = std::floor(window.y - 2 * margin - height);
  float left = margin;
  for (Button& button : mButtons) {
    button.rect = {left, top, left + width, window.y - margin};
    left += pitch;
  }
  return top - margin;
}

std::optional<size_t> ErrorPanel::FindPointedButton() const {
  for (size_t i = 0; i < mButtons.size(); ++i) {
    if (mButtons[i].rect.Touches(Rect::Around(mPointer))) return i;
  }
  return std::nullopt;
}

void ErrorPanel::DrawButtons() const {
  for (size_t i = 0; i < mButtons.size(); ++i) {
    const auto& [label, rect] = mButtons[i];
    FillPanelRect(rect, i == FindPointedButton() ? kPanelPointedControl : kPanelControl);
    DrawPanelText(*label, rect.xMin, rect.Center().y - label->AffirmLayout().height / 2);
  }
}

void ErrorPanel::Draw(std::string_view markup, Cover cover, std::span<const std::string> buttons) {
  const Vec2 window = MOAIGfxDevice::Get().GetWindowSize();
  const float size = std::floor(std::max(std::min(window.x / 52, window.y / 32), 12.f));
  const float margin = std::floor(std::clamp(std::min(window.x, window.y) / 32, 2.f, size));
  const float height =
      SetText(mText, markup, size, window.x - 2 * margin, TextAlignment::Left) + 2 * margin;
  const float bottom = LayOutButtons(buttons, window, size, margin);
  mScrolledLines = std::clamp(mScrolledLines, 0.f, std::max(height - bottom, 0.f) / size);
  const float scrolled = mScrolledLines * size;

  PanelCanvas canvas([&] {
    const Color shade(kPanelShade, cover == Cover::Opaque ? 1 : 0.93f);
    FillPanelRect({0, 0, window.x, cover == Cover::TopStrip ? height : window.y}, shade);
    DrawPanelText(*mText, margin, margin - scrolled);
    if (buttons.empty()) return;
    FillPanelRect({0, bottom, window.x, window.y}, shade);
    if (height > bottom) {
      const float share = bottom / height;
      FillPanelRect(
          {window.x - margin / 2, scrolled * share, window.x, (scrolled + bottom) * share},
          kPanelPointedControl);
    }
    DrawButtons();
  });
  MOAIRenderMgr::Get().RenderOver(canvas);
}

}  // namespace tuff
