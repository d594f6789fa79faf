#pragma once

#include <optional>

#include "moai/gfx/ClipTransform.h"

namespace tuff {

// Returns the bounds of the visible part of the model plane z = 0, within `limit` of its origin, or
// nothing if none is visible.
std::optional<Rect> FindViewArea(const ClipTransform& modelToClip, double limit);

}  // namespace tuff
