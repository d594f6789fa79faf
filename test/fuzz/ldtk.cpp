#include "driver/Maps.h"

TUFF_FUZZ_TARGET(ldtk) { tuff::fuzz::UseMap(tuff::fuzz::WriteInputAs(bytes, ".ldtk")); }
