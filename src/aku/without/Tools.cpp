#include "aku/AkuCall.h"

// These two are declared in aku.h, all of which links in every build.
AKUStatus AKUWriteStubs(const char* /*folder*/) {
  return tuff::aku::Try([] { throw std::runtime_error("Tuff was built without TUFF_WITH_TOOLS"); });
}

AKUStatus AKUWriteReference(const char* folder) { return AKUWriteStubs(folder); }
