#include "moai/text/FontFaces.h"

#include <ft2build.h>
#include FT_FREETYPE_H

#include <algorithm>

#include "moai/files/Path.h"

namespace tuff {
namespace {

constexpr long kMaxFontFaces = 1024;
// The upper half of an index numbers a face's named instances from 1, as that of its style flags
// counts them.
constexpr long kInstanceUnit = 1 << 16;

std::string FoldFaceName(std::string_view name) {
  std::string folded = FoldCase(name);
  std::erase_if(folded, [](char letter) { return letter == ' ' || letter == '-'; });
  return folded;
}

}  // namespace

std::vector<FontFace> ListFontFaces(FT_LibraryRec_& library, std::string_view bytes) {
  std::vector<FontFace> faces;
  long faceCount = 1;
  long opened = 0;
  for (long number = 0; number < faceCount && opened < kMaxFontFaces; ++number) {
    for (long instance = 0, last = 0; instance <= last && opened < kMaxFontFaces; ++instance) {
      const long index = instance * kInstanceUnit + number;
      FT_Face face = nullptr;
      ++opened;
      if (FT_New_Memory_Face(&library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                             static_cast<FT_Long>(bytes.size()), index, &face) != 0) {
        continue;
      }
      faceCount = face->num_faces;
      if (instance == 0) last = face->style_flags / kInstanceUnit;
      const FontFace found{face->family_name ? face->family_name : "",
                           face->style_name ? face->style_name : "Regular", index};
      FT_Done_Face(face);
      // A variable font's default is usually one of its named instances too.
      const auto isSame = [&](const FontFace& each) { return each.GetName() == found.GetName(); };
      if (std::none_of(faces.begin(), faces.end(), isSame)) faces.push_back(found);
    }
  }
  return faces;
}

const FontFace* FindFontFace(const std::vector<FontFace>& faces, std::string_view name) {
  const std::string wanted = FoldFaceName(name);
  for (const FontFace& face : faces) {
    if (FoldFaceName(face.GetName()) == wanted) return &face;
  }
  for (const FontFace& face : faces) {
    if (FoldFaceName(face.style) == wanted || FoldFaceName(face.family) == wanted) return &face;
  }
  return nullptr;
}

}  // namespace tuff
