#include "driver/Maps.h"

// The input is a Tiled project file.
TUFF_FUZZ_TARGET(classes) {
  tuff::fuzz::WriteInputAs(bytes, ".tiled-project");
  tuff::fuzz::WriteBesideMap("classes.tmj", R"({"class": "A", "width": 1, "height": 1,
    "tilewidth": 8, "tileheight": 8,
    "properties": [{"type": "class", "propertytype": "A", "value": {"b": {"f": "x", "l": []}}}]})");
  tuff::fuzz::UseMap("classes.tmj");
}
