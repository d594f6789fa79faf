#pragma once

#include <limits>
#include <vector>

#include "moai/core/Affine3D.h"
#include "moai/transforms/Shading.h"
#include "moai/widgets/WidgetStyle.h"

class MOAIWidget;

namespace tuff {

class Caption;

constexpr float kEndlessLength = std::numeric_limits<float>::infinity();

// Start and end swap sides in a right-to-left interface. Between is only for a panel's `justify`.
enum class WidgetAlign : uint8_t { Start, Center, End, Stretch, Between };

// Draws an interface. Rectangles are in the space of the widget that is being drawn: from its top
// left, with y downwards. Colours are premultiplied.
//
// Shapes and pictures go straight into the batch, and texts wait for Finish. So the whole of an
// interface is two draw calls, and its texts lie over its shapes.
class TUFF_API WidgetPainter {
 public:
  // Starts in the space of a widget. `opacity` multiplies every colour.
  explicit WidgetPainter(float opacity);
  WidgetPainter(const WidgetPainter&) = delete;
  WidgetPainter& operator=(const WidgetPainter&) = delete;
  ~WidgetPainter();

  // Makes the widget's space, colour and direction the present ones.
  void Enter(const MOAIWidget& widget);
  // Draws the texts that wait, so that what follows lies over them.
  void Finish();
  // Gives USDrawBuffer the painter's state again, after other code has drawn.
  void Resume();

  void FillBox(const Rect& rect, const Color& color, float radius = 0);
  void StrokeBox(const Rect& rect, const Color& color, float radius, float width);
  // Fits the picture in the rectangle, and keeps its shape.
  void DrawPicture(const WidgetPicture& picture, const Rect& rect, const Color& color = Color(1));
  // Draws a style's box or nine-patch. `textSize` is the length of an em.
  void DrawLook(const WidgetStyle& style, const WidgetLook& look, const Rect& rect, float textSize);
  // The text is centred vertically, and wraps unless `wraps` is false.
  void DrawCaption(Caption& caption, const Rect& rect, WidgetAlign align, const Color& color,
                   bool wraps = true);

  // Centres a text on one line, or shows as much of its start as fits.
  void DrawLine(Caption& caption, const Rect& rect, const Color& color);

  // Limits drawing to a rectangle while it lives.
  class TUFF_API Clip {
   public:
    Clip(WidgetPainter& painter, const Rect& rect);
    Clip(const Clip&) = delete;
    Clip& operator=(const Clip&) = delete;
    ~Clip();

   private:
    WidgetPainter& mPainter;
    std::optional<Rect> mOuter;
  };

 private:
  struct Shared;

  Rect SnapToPixels(const Rect& rect) const;
  void DrawRoundedBox(const Rect& rect, const Color& color, float radius, float width);
  void DrawNinePatch(const WidgetStyle& style, const WidgetLook& look, const Rect& rect,
                     float textSize);
  void DrawStretched(const WidgetPicture& picture, const Rect& rect, const Color& color);

  Shared& mShared;
  size_t mFirstText;
  Affine3D mWorld;
  std::optional<Rect> mScissor;
  Color mTint{1};
  Shading mShading;
  float mOpacity;
  bool mIsRightToLeft = false;
};

}  // namespace tuff
