#pragma once

#include "moai/content/MapData.h"

namespace tuff::tiled {

// Reads a map with its tilesets and templates. A failure's reason is "file:line: cause".
Result<MapData> ReadMap(const std::string& path, const ContentSource& source);

}  // namespace tuff::tiled
