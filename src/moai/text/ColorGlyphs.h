#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "moai/core/Result.h"
#include "moai/text/Glyph.h"

struct FT_FaceRec_;

// The glyphs of colour fonts, by glyph number. A result is empty if the glyph is not of that kind.
// Its picture is premultiplied RGBA with a clear pixel all round, and its advance is 0.
namespace tuff {

using ColorGlyph = Result<std::optional<RenderedGlyph>>;

// Whether the font has a PNG file for any glyph, in a CBDT or sbix table.
bool HasStrikeGlyphs(hb_font_t& font);
// Scales such a picture. The font is a ShapingFace's.
ColorGlyph RenderStrikeGlyph(hb_font_t& font, float size, uint32_t number);
// Paints the layers of the face's COLR table, of version 0 or 1, in the first palette.
ColorGlyph RenderLayeredGlyph(FT_FaceRec_& face, std::span<const uint8_t> table, float size,
                              uint32_t number);

}  // namespace tuff
