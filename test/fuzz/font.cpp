#include "driver/Fuzz.h"

// A TrueType font, through the check of its composite glyphs and both ways to render.
TUFF_FUZZ_TARGET(font) {
  tuff::fuzz::WriteInput(bytes);
  tuff::fuzz::RunLua(R"(
    local font, box = MOAIFont.new(), MOAITextBox.new()
    font:loadFromTTF("input", "A", 12, 72)
    box:setFont(font)
    box:setRect(0, 0, 100, 100)
    box:setShaping(true)
    box:setString("AB")
    box:getStringBounds(1, 2)
  )",
                     bytes);
}
