find_package(Freetype REQUIRED)
find_package(pugixml REQUIRED)
pkg_check_modules(SHAPING REQUIRED IMPORTED_TARGET GLOBAL harfbuzz fribidi libunibreak)
find_file(TUFF_DEFAULT_FONT DejaVuSans.ttf
  PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF
  DOC "The font that is built into the engine" REQUIRED)

tuff_add_module(text
  SOURCES
    BMFontFile.cpp
    CompositeGlyphs.cpp
    DefaultFont.cpp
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
    MoFile.cpp
    ParagraphRules.cpp
    ParagraphShaper.cpp
    PluralRule.cpp
    PoFile.cpp
    ShapedTypesetter.cpp
    TextLayout.cpp
    TextModule.cpp
    TextPainter.cpp
    Typesetter.cpp
    XmlStrings.cpp
  PRIVATE Freetype::Freetype PkgConfig::SHAPING pugixml::pugixml)
target_compile_definitions(moai_text PRIVATE TUFF_DEFAULT_FONT="${TUFF_DEFAULT_FONT}")
