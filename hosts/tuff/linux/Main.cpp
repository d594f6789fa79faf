#include "Launch.h"

// This file alone is compiled once for each executable.
int main(int argc, char** argv) {
  return tuff::host::Run({TUFF_OWN_LUA}, tuff::platform::SetUpProcess(argc, argv));
}
