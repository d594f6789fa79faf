#include "moai/text/DefaultFont.h"

// An array literal of this size would take the compiler many seconds.
asm(".pushsection .rodata\n"
    "tuffDefaultFontStart:\n"
    ".incbin \"" TUFF_DEFAULT_FONT
    "\"\n"
    "tuffDefaultFontEnd:\n"
    ".popsection\n");

extern "C" {
[[gnu::visibility("hidden")]] extern const char tuffDefaultFontStart[];
[[gnu::visibility("hidden")]] extern const char tuffDefaultFontEnd[];
}

std::string_view tuff::GetDefaultFontFile() { return {tuffDefaultFontStart, tuffDefaultFontEnd}; }
