#pragma once

#include <curl/curl.h>

namespace tuff {

// libcurl's functions. It brings some thirty libraries with it, so it is loaded at first use, and
// a game that makes no request does not wait for them at its start.
struct Curl {
  // Null if libcurl is not installed.
  static const Curl* Load();

  decltype(&curl_easy_cleanup) easyCleanup;
  decltype(&curl_easy_getinfo) easyGetInfo;
  decltype(&curl_easy_init) easyInit;
  decltype(&curl_easy_setopt) easySetOption;
  decltype(&curl_easy_strerror) easyDescribe;
  decltype(&curl_multi_add_handle) multiAdd;
  decltype(&curl_multi_cleanup) multiCleanup;
  decltype(&curl_multi_info_read) multiRead;
  decltype(&curl_multi_init) multiInit;
  decltype(&curl_multi_perform) multiPerform;
  decltype(&curl_multi_poll) multiPoll;
  decltype(&curl_multi_remove_handle) multiRemove;
  decltype(&curl_multi_setopt) multiSetOption;
  decltype(&curl_multi_wakeup) multiWake;
  decltype(&curl_slist_append) listAppend;
  decltype(&curl_slist_free_all) listFree;
  decltype(&curl_free) textFree;
  decltype(&curl_url) urlInit;
  decltype(&curl_url_cleanup) urlCleanup;
  decltype(&curl_url_get) urlGet;
  decltype(&curl_url_set) urlSet;
};

}  // namespace tuff
