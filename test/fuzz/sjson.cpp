#include "moai/data/Sjson.h"

#include <algorithm>

#include "driver/Fuzz.h"

TUFF_FUZZ_TARGET(sjson) {
  try {
    tuff::fuzz::Require(tuff::ParseSjson(bytes).kind == tuff::SjsonValue::Kind::Object,
                        "a document is an object");
  } catch (const tuff::SjsonError& error) {
    const auto lines = std::ranges::count(bytes, '\n') + std::ranges::count(bytes, '\r') + 1;
    tuff::fuzz::Require(error.GetLine() >= 1 && error.GetLine() <= lines,
                        "an error names a line of the text");
  }
}
