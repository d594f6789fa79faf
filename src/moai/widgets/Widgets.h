#pragma once

#include <optional>
#include <string_view>

#include "moai/core/Bounds.h"

class MOAIWidget;

// What hosts and tools need of interfaces.
namespace tuff {

// The pixels of the text field that has the focus, if one has.
std::optional<Rect> FindTextInputArea();

// Searches the open interfaces for an id, and then for a shown text. Returns null if neither is
// there.
MOAIWidget* FindWidget(std::string_view name);
// Scrolls a widget into view, and returns a pixel at which a click operates it. It is refused if a
// player could not click it.
Vec2 PrepareClick(MOAIWidget& widget);

}  // namespace tuff
