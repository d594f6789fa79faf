#include "moai/text/MOAIFont.h"

#include "moai/gfx/MOAITextureBase.h"
#include "moai/images/MOAIImage.h"

using tuff::CheckTextSize;

namespace {

std::vector<MOAITextureBase*> ReadPageTextures(const USLuaTable& table) {
  std::vector<MOAITextureBase*> textures;
  if (!table) return textures;
  const size_t count = std::min<size_t>(lua_objlen(table.state, table.index), tuff::kMaxGlyphPages);
  for (size_t slot = 1; slot <= count; ++slot) {
    const USLuaScope scope(table.state);
    scope.PushField(table.index, slot);
    textures.push_back(scope.GetLuaObject<MOAITextureBase>(-1));
    if (!textures.back() && !scope.IsNil(-1)) {
      USRefuse<"font.texture", "textures[{}] must be a texture, got {}",
               USLogId::ParamTypeMismatch>(slot, scope.Describe(-1));
    }
  }
  return textures;
}

}  // namespace

void MOAIFont::RegisterLuaClass(USLuaState& state) {
  state.Constant("DEFAULT_FLAGS", DEFAULT_FLAGS);
  state.Constant("FONT_AUTOLOAD_KERNING", FONT_AUTOLOAD_KERNING);
  state.Function<&MOAIFont::GetDefault>("getDefault",
                                        "Returns the font that is built into the engine.");
}

void MOAIFont::RegisterLuaFuncs(USLuaState& state) {
  state.Method(
      "getDefaultSize", "Returns the pixel size that a style of size 0 uses.",
      [](MOAIFont& self) { return self.mDefaultSize; }, kUSLuaLeaf);
  state.Method<&MOAIFont::ListFaceNames>(
      "getFaceNames", "Returns the names of the file's faces: a collection's, or named weights.");
  state.Method("getFilename", "Returns the absolute path of the font file, or an empty string.",
               [](MOAIFont& self) { return std::string_view(self.mFilename); });
  state.Method(
      "getFlags", "Returns the flags.", [](MOAIFont& self) { return self.mFlags; }, kUSLuaLeaf);
  state.Method("getImage", "Returns a new image of the glyphs made so far, for baking the font.",
               [](MOAIFont& self) {
                 tuff::Bitmap pages = self.GetStackedPages();
                 return pages.IsEmpty() ? USRef<MOAIImage>() : MOAIImage::Of(std::move(pages));
               });
  state.Method<&MOAIFont::GetLanguage>("getLanguage", "Returns the language, or an empty string.");
  state.Method(
      "load", "Names the TrueType or OpenType file that glyphs are made from.",
      [](MOAIFont& self, const std::string& path) { self.Load(path); }, "filename");
  state.Method(
      "loadFromBMFont",
      "Loads a BMFont file of any form, with its page files or an array of textures.",
      [](MOAIFont& self, const std::string& path, USLuaTable textures) {
        self.LoadFromBMFont(path, ReadPageTextures(textures));
      },
      "filename", Opt("textures"));
  state.Method(
      "loadFromTTF", "Calls load, then preloadGlyphs if it has characters and a size.",
      [](MOAIFont& self, const std::string& path, std::optional<std::string_view> characters,
         std::optional<float> points, float dpi) {
        const float size = points ? CheckTextSize(*points, dpi) : 0;
        if (self.Load(path) && characters && points) self.PreloadGlyphs(*characters, size);
      },
      "filename", Opt("charCodes"), Opt("points"), Opt("dpi", 72));
  state.Method(
      "preloadGlyphs", "Makes glyphs now, instead of when a text first needs them.",
      [](MOAIFont& self, std::string_view characters, float points, float dpi) {
        self.PreloadGlyphs(characters, CheckTextSize(points, dpi));
      },
      "charCodes", "points", Opt("dpi", 72));
  state.Method(
      "rebuildKerningTables", "Applies kerning to the glyphs of one size, or of all.",
      [](MOAIFont& self, std::optional<float> points, float dpi) {
        self.RebuildKerning(points ? std::optional(CheckTextSize(*points, dpi)) : std::nullopt);
      },
      Opt("points"), Opt("dpi", 72));
  state.Method<&MOAIFont::SetCache>("setCache", "Replaces the textures that hold the glyphs.",
                                    Opt("cache"));
  state.Method(
      "setDefaultSize", "Sets the size that a style of size 0 uses.",
      [](MOAIFont& self, float points, float dpi) {
        self.SetDefaultSize(CheckTextSize(points, dpi));
      },
      "points", Opt("dpi", 72), kUSLuaLeaf);
  state.Method(
      "setFlags", "Sets whether glyphs made from now on are kerned: FONT_AUTOLOAD_KERNING or 0.",
      [](MOAIFont& self, uint32_t flags) { self.mFlags = flags; }, Opt("flags", DEFAULT_FLAGS),
      kUSLuaLeaf);
  state.Method(
      "setImage", "Gives a baked font its glyphs. The font must have a static cache, or none.",
      [](MOAIFont& self, MOAIImage& image) { self.SetStackedPages(image.GetBitmap()); }, "image");
  state.Method<&MOAIFont::SetFallback>(
      "setFallback", "Sets the font for the characters that this one lacks.", Opt("font"));
  state.Method<&MOAIFont::SetLanguage>(
      "setLanguage", "Shapes text with the letter forms of a language, given by a tag such as sr.",
      Opt("language", ""));
  state.Method<&MOAIFont::SetReader>("setReader", "Replaces what makes the glyphs.", Opt("reader"));
  state.Method<&MOAIFont::WithFace>(
      "withFace", "Returns a new font of another face or named weight of the file, such as Bold.",
      "name");
}
