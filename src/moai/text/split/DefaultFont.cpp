#include "moai/text/DefaultFont.h"

#include <algorithm>

#include "moai/text/split/FontPieces.h"

// In hosts/web/parts.
extern "C" const char* font_get_file();  // NOLINT(readability-identifier-naming)

namespace tuff {

size_t GetDefaultFontSize() { return kWholeFontSize; }

const char* ReadDefaultFont(size_t offset, size_t count) {
  const auto startsLater = [](size_t at, const FontPiece& each) { return at < each.offset; };
  const FontPiece& piece =
      std::upper_bound(kFontPieces.begin(), kFontPieces.end(), offset, startsLater)[-1];
  const size_t start = offset - piece.offset;
  return start + count <= piece.bytes.size() ? piece.bytes.data() + start
                                             : font_get_file() + offset;
}

}  // namespace tuff
