find_package(Freetype REQUIRED)

tuff_add_module(text
  SOURCES
    BMFontFile.cpp
    FreeTypeFace.cpp
    GlyphSelector.cpp
    GlyphSet.cpp
    GlyphSheet.cpp
    LineBreaker.cpp
    MOAIFont.cpp
    MOAIFont.lua.cpp
    MOAIFontReader.cpp
    MOAIGlyphCache.cpp
    MOAITextBox.cpp
    MOAITextBox.lua.cpp
    MOAITextBundle.cpp
    MOAITextStyle.cpp
    MarkupParser.cpp
    TextLayout.cpp
    TextModule.cpp
    TextPainter.cpp
    Typesetter.cpp
  PRIVATE Freetype::Freetype)
