#include "driver/Atlas.h"

TUFF_FUZZ_TARGET(starling) { tuff::fuzz::ReadAsAtlas(bytes, ".xml"); }
