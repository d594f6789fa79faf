#pragma once

struct FT_FaceRec_;

namespace tuff {

// A TrueType glyph can be made of others, which FreeType follows to any depth and number. Returns
// whether every glyph of the font is within 64 levels and 1,024 parts.
bool HasModestComposites(FT_FaceRec_& face);

}  // namespace tuff
