#pragma once

#include <optional>

#include "moai/gfx/QuadWriter.h"

namespace tuff {

// The bounds of what the view shows of the model plane z = 0, within `limit` of its origin. Nothing
// if it shows none of it.
std::optional<Rect> FindViewArea(const ClipTransform& modelToClip, double limit);

}  // namespace tuff
