#pragma once

#include "moai/data/DataFiles.h"

namespace tuff {

// Makes the nodes, links and event sources of a wiring file, leaving out the bad entries. `objects`
// maps the names that the file uses to the level's objects. Returns a table of the nodes by id, or
// nil if the file cannot be read.
USLuaRef LoadWiring(const std::string& path, const USLuaRef& objects, Problems& problems);

}  // namespace tuff
