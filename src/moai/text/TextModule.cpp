#include "moai/text/TextModule.h"

#include "moai/text/MOAITextBox.h"
#include "moai/text/MOAITextBundle.h"

namespace tuff {
namespace {

void StartText() {
  REGISTER_LUA_CLASS(MOAIBitmapFontReader)
  REGISTER_LUA_CLASS(MOAIFont)
  REGISTER_LUA_CLASS(MOAIFreeTypeFontReader)
  REGISTER_LUA_CLASS(MOAIGlyphCache)
  REGISTER_LUA_CLASS(MOAIStaticGlyphCache)
  REGISTER_LUA_CLASS(MOAITextBox)
  REGISTER_LUA_CLASS(MOAITextBundle)
  REGISTER_LUA_CLASS(MOAITextStyle)
}

}  // namespace

Module TextModule() { return {.start = StartText}; }

}  // namespace tuff
