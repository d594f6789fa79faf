#include "driver/Atlas.h"

TUFF_FUZZ_TARGET(gdx) { tuff::fuzz::ReadAsAtlas(bytes, ".atlas"); }
