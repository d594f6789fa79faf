#include "moai/text/DefaultFont.h"

#include <string_view>

namespace tuff {
namespace {

constexpr std::string_view kDefaultFontFile =
#include "default_font.inc"
    ;

}  // namespace

size_t GetDefaultFontSize() { return kDefaultFontFile.size(); }

const char* ReadDefaultFont(size_t offset, size_t /*count*/) {
  return kDefaultFontFile.data() + offset;
}

}  // namespace tuff
