#include "driver/Fuzz.h"
#include "moai/text/BMFontFile.h"

// Through the font and a text box too, which compute with the file's numbers.
TUFF_FUZZ_TARGET(bmfont) {
  const tuff::Result<tuff::BMFontFile> parsed = tuff::BMFontFile::Parse(std::string(bytes));
  tuff::fuzz::Require(parsed || !parsed.GetReason().empty(), "a failure has a reason");
  tuff::fuzz::WriteInput(bytes);
  tuff::fuzz::RunLua(R"(
    if not MOAIFileSystem.checkFileExists("page.png") then
      local page = MOAIImage.new()
      page:init(8, 8)
      page:writePNG("page.png")
    end
    local font, box = MOAIFont.new(), MOAITextBox.new()
    font:loadFromBMFont("input")
    box:setFont(font)
    box:setTextSize(font:getDefaultSize())
    box:setRect(0, 0, 20, 100)
    box:setString("AB A\nBA")
    box:getStringBounds(1, 7)
  )",
                     bytes);
}
