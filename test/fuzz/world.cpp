#include "driver/Maps.h"

TUFF_FUZZ_TARGET(world) {
  for (const char* name : {"m-0-0.tmx", "m-01--2.tmx"}) {
    tuff::fuzz::WriteBesideMap(name, R"(<map width="1" height="1" tilewidth="8" tileheight="8">
      <objectgroup><object width="4" height="4"/></objectgroup></map>)");
  }
  tuff::fuzz::UseMap(tuff::fuzz::WriteInput(bytes));
}
