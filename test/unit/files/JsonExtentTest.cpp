#include <doctest/doctest.h>

#include "moai/data/JsonExtent.h"

TEST_CASE("the extent of JSON leaves out what is in strings") {
  const auto extent = tuff::JsonExtent::Of(R"({"a,[\"{": [1, [2]], "b\\": 3})");
  CHECK(extent.depth == 3);
  CHECK(extent.values == 6);
}

TEST_CASE("stray closing brackets hide no depth") {
  CHECK(tuff::JsonExtent::Of("]]][[").depth == 2);
}
