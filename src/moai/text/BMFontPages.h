#pragma once

#include <span>
#include <string>
#include <vector>

#include "moai/text/BMFontFile.h"
#include "moai/text/MOAIGlyphCache.h"

namespace tuff {

struct BMFontPages {
  // Gives the pages the alpha and colour that the file's channel settings describe. Each channel of
  // a packed page becomes a page, to which its characters are moved. A page with an entry in
  // `textures` is used as it is. `path` is that of the font's file.
  static BMFontPages Load(BMFontFile& font, const std::string& path,
                          std::span<MOAITextureBase* const> textures);

  USRef<MOAIStaticGlyphCache> cache;
  // The absolute paths of the pictures that were converted, whose textures cannot reload them.
  std::vector<std::string> convertedFiles;
};

}  // namespace tuff
