#include "driver/Atlas.h"

TUFF_FUZZ_TARGET(atlas) { tuff::fuzz::ReadAsAtlas(bytes, ".json"); }
