#include "driver/Fuzz.h"

// A TrueType font, through the check of its composite glyphs, its faces, its colour glyphs and both
// ways to render.
TUFF_FUZZ_TARGET(font) {
  tuff::fuzz::WriteInput(bytes);
  tuff::fuzz::RunLua(R"(
    local font, box = MOAIFont.new(), MOAITextBox.new()
    font:loadFromTTF("input", "Aabcdefghi\240\159\141\142", 12, 72)
    local faces = font:getFaceNames()
    if faces[2] then font = font:withFace(faces[2]) or font end
    box:setFont(font)
    box:setRect(0, 0, 100, 100)
    box:setShaping(true)
    box:setString("AB")
    box:getStringBounds(1, 2)
  )",
                     bytes);
}
