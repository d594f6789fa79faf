#include "moai/core/MOAIContext.h"
#include "moai/text/MOAITextBox.h"
#include "moai/text/MOAITextBundle.h"

namespace tuff {
namespace {

void StartText() {
  USLuaRegister<MOAIBitmapFontReader, MOAIFont, MOAIFreeTypeFontReader, MOAIGlyphCache,
                MOAIStaticGlyphCache, MOAITextBox, MOAITextBundle, MOAITextStyle>();
}

}  // namespace

Module TextModule() { return {.start = StartText}; }

}  // namespace tuff
