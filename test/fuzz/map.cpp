#include "driver/Maps.h"

TUFF_FUZZ_TARGET(map) { tuff::fuzz::UseMap(tuff::fuzz::WriteInput(bytes)); }
