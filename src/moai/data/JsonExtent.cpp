#include "moai/data/JsonExtent.h"

#include <algorithm>

tuff::JsonExtent tuff::JsonExtent::Of(std::string_view text) {
  JsonExtent extent;
  size_t open = 0;
  bool isInString = false;
  for (size_t at = 0; at < text.size(); ++at) {
    const char character = text[at];
    if (character == '"') {
      isInString = !isInString;
    } else if (isInString) {
      if (character == '\\') ++at;
    } else if (character == ',') {
      ++extent.values;
    } else if (character == '[' || character == '{') {
      ++extent.values;
      extent.depth = std::max(extent.depth, ++open);
    } else if ((character == ']' || character == '}') && open > 0) {
      --open;
    }
  }
  return extent;
}
