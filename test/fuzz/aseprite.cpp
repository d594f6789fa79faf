#include "driver/Atlas.h"

TUFF_FUZZ_TARGET(aseprite) { tuff::fuzz::ReadAsAtlas(bytes, ".aseprite"); }
