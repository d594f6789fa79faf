#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "moai/text/Glyph.h"

struct FT_FaceRec_;

namespace tuff {

// Stands in for the path of the font that is built into the engine. No clean path is like it.
constexpr std::string_view kDefaultFontName = "(default)";

// A face of the font file at an absolute path; see FindFontFace. The empty name is the first face.
// Fonts of one context share a file's bytes. Warns and returns null if the face cannot be read.
std::shared_ptr<GlyphSource> OpenFreeTypeFace(const std::string& path, const std::string& faceName);

// Fills the outline that the face has loaded into rows of `width` bytes, the top one first. The
// bottom left corner is at the pixel `left`, `bottom` of the outline.
void FillGlyphOutline(FT_FaceRec_& face, int left, int bottom, int width, std::span<uint8_t> rows);

// Empty if the face has no such table. FreeType reads on past a table that is too short for its
// glyphs, and so does this, up to the size that is `wanted`.
std::vector<uint8_t> ReadFontTable(FT_FaceRec_& face, unsigned long tag, unsigned long wanted = 0);

// A TrueType glyph can be made of others, which FreeType follows to any depth and number. Returns
// whether every glyph of the font is within 64 levels and 1,024 parts.
bool HasModestComposites(FT_FaceRec_& face);

}  // namespace tuff
