#include "moai/core/MOAIContext.h"
#include "moai/text/MOAITextBox.h"
#include "moai/text/MOAITextBundle.h"

namespace tuff {

Module TextModule() {
  return {.start =
              USLuaRegister<MOAIBitmapFontReader, MOAIFont, MOAIFreeTypeFontReader, MOAIGlyphCache,
                            MOAIStaticGlyphCache, MOAITextBox, MOAITextBundle, MOAITextStyle>};
}

}  // namespace tuff
