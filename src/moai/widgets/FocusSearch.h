#pragma once

#include <vector>

#include "moai/widgets/MOAIWidget.h"

// Where the focus goes. Rectangles have y downwards; an axis is 0 for x and 1 for y.
namespace tuff {

// Lists the widgets in a tree that can take the focus, in the order of the tree.
std::vector<MOAIWidget*> ListFocusable(MOAIWidget& top);

// Whether a scrolling panel hides the widget's centre. Panels round `viewer` do not count.
bool IsScrolledAway(const MOAIWidget& widget, const MOAIWidget* viewer = nullptr);

// Returns how far it is from one rectangle to another in a direction, with a way to the side
// counting more. There is no result unless `to` lies beyond `from`.
std::optional<float> MeasureStep(const Rect& from, const Rect& to, int axis, float sign);

// Returns the widget of `top` that is in view and nearest to a rectangle of the root.
MOAIWidget* FindNearestFocusable(MOAIWidget& top, const Rect& rect);

}  // namespace tuff
