#pragma once

#include <string>
#include <string_view>
#include <vector>

struct FT_LibraryRec_;

namespace tuff {

// One font of a collection, or one named instance of a variable font.
struct FontFace {
  std::string GetName() const { return family + ' ' + style; }

  std::string family;
  std::string style;
  long index;  // As FreeType numbers them.
};

// Lists at most 1,024 of the faces in a font file, and leaves out those that are damaged.
std::vector<FontFace> ListFontFaces(FT_LibraryRec_& library, std::string_view bytes);

// Returns the first face with that whole name, or else with that style or family, or null. Letter
// case, spaces and hyphens do not count.
const FontFace* FindFontFace(const std::vector<FontFace>& faces, std::string_view name);

}  // namespace tuff
