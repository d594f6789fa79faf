#include "moai/text/DefaultFont.h"

std::string_view tuff::GetDefaultFontFile() {
  return
#include "default_font.inc"
      ;
}
