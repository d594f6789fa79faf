#pragma once

#include <cstddef>
#include <string_view>

namespace tuff {

// What a JSON text would cost to parse, found without allocating. It need not be valid.
struct JsonExtent {
  static JsonExtent Of(std::string_view text);

  size_t depth = 0;
  size_t values = 1;  // At most; keys do not count.
};

}  // namespace tuff
