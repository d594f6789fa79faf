#include "aku/AkuCall.h"

AKUStatus AKULoadPlugin(const char* /*path*/) {
  return tuff::aku::Try(
      [] { throw std::runtime_error("Tuff was built without TUFF_WITH_PLUGINS"); });
}
