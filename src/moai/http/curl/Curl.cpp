#include "moai/http/curl/Curl.h"

#include <optional>
#include <stdexcept>

#include "platform/Library.h"

namespace tuff {
namespace {

std::optional<Curl> FindCurlFunctions() {
  try {
    const decltype(&curl_global_init) globalInit = Curl::Symbol{"curl_global_init"};
    if (globalInit(CURL_GLOBAL_DEFAULT) != CURLE_OK) return std::nullopt;
    return Curl();
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

}  // namespace

void* Curl::Symbol::Find() const {
  static const platform::Library kLibrary(platform::Library::NameFile("curl", 4));
  void* address = kLibrary.Find<void>(name);
  if (!address) throw std::runtime_error(name);
  return address;
}

const Curl* Curl::Load() {
  static const std::optional<Curl> kCurl = FindCurlFunctions();
  return kCurl ? &*kCurl : nullptr;
}

}  // namespace tuff
