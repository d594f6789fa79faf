#pragma once

#include <functional>

class MOAIProp;

namespace tuff {

// Shows what `draw` draws only within the picture of the prop's mask, in USDrawBuffer's view. Both
// are drawn into surfaces first, so a mask's soft edges stay soft and no stencil is needed.
void DrawThroughMask(const MOAIProp& prop, const std::function<void()>& draw);

}  // namespace tuff
