#pragma once

#include "moai/data/Sjson.h"

namespace tuff::tiled {

// A map, tileset or template in either of Tiled's formats, as the tree of its JSON one. Attributes
// stay strings, and the tiles of a layer or chunk are one string. Throws an SjsonError.
SjsonValue ParseTiledFile(std::string bytes);

}  // namespace tuff::tiled
