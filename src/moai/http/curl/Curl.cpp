#include "moai/http/curl/Curl.h"

#include <optional>

#include "platform/Library.h"

namespace tuff {
namespace {

std::optional<Curl> FindCurlFunctions() {
  const platform::Library library("libcurl.so.4");
  bool complete = true;
  const auto find = [&]<class Function>(Function*& function, const char* name) {
    function = library.Find<Function>(name);
    complete = complete && function != nullptr;
  };
  Curl curl{};
  decltype(&curl_global_init) globalInit = nullptr;
  find(globalInit, "curl_global_init");
  find(curl.easyCleanup, "curl_easy_cleanup");
  find(curl.easyGetInfo, "curl_easy_getinfo");
  find(curl.easyInit, "curl_easy_init");
  find(curl.easySetOption, "curl_easy_setopt");
  find(curl.easyDescribe, "curl_easy_strerror");
  find(curl.multiAdd, "curl_multi_add_handle");
  find(curl.multiCleanup, "curl_multi_cleanup");
  find(curl.multiRead, "curl_multi_info_read");
  find(curl.multiInit, "curl_multi_init");
  find(curl.multiPerform, "curl_multi_perform");
  find(curl.multiPoll, "curl_multi_poll");
  find(curl.multiRemove, "curl_multi_remove_handle");
  find(curl.multiSetOption, "curl_multi_setopt");
  find(curl.multiWake, "curl_multi_wakeup");
  find(curl.listAppend, "curl_slist_append");
  find(curl.listFree, "curl_slist_free_all");
  find(curl.textFree, "curl_free");
  find(curl.urlInit, "curl_url");
  find(curl.urlCleanup, "curl_url_cleanup");
  find(curl.urlGet, "curl_url_get");
  find(curl.urlSet, "curl_url_set");
  if (!complete || globalInit(CURL_GLOBAL_DEFAULT) != CURLE_OK) return std::nullopt;
  return curl;
}

}  // namespace

const Curl* Curl::Load() {
  static const std::optional<Curl> kCurl = FindCurlFunctions();
  return kCurl ? &*kCurl : nullptr;
}

}  // namespace tuff
