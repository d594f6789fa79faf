#include "driver/Fuzz.h"

// Markup, direction, shaping and line breaks together. The first byte chooses the width.
TUFF_FUZZ_TARGET(layout) {
  tuff::fuzz::RunLua(R"(
    local text = ...
    box = box or MOAITextBox.new()
    box:setFont(MOAIFont.getDefault())
    box:setTextSize(12)
    box:setRect(0, 0, text:byte() or 0, 40)
    for _, shaping in ipairs { true, false } do
      box:setShaping(shaping)
      box:setString(text)
      box:measure()
      box:getStringBounds(2, #text)
      for _ = 1, 3 do box:nextPage() end
      assert(box:getString() == text, "the text is kept")
    end
  )",
                     bytes);
}
