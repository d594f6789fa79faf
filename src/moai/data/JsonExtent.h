#pragma once

#include <cstddef>
#include <string_view>

namespace tuff {

// Measures a JSON text without allocating, so that one which is too large can be refused before
// nlohmann's parser, which has no limits, builds its tree. The text need not be valid.
struct JsonExtent {
  static JsonExtent Of(std::string_view text);

  size_t depth = 0;
  size_t values = 1;  // An upper bound; keys do not count.
};

}  // namespace tuff
