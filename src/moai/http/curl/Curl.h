#pragma once

#include <curl/curl.h>

namespace tuff {

// libcurl's functions. It brings some thirty libraries with it, so it is loaded at first use, and
// a game that makes no request does not wait for them at its start.
struct Curl {
  // Converts to the library's function of that name, or throws if there is none.
  struct Symbol {
    template <class Function>
    operator Function*() const {  // NOLINT(google-explicit-constructor)
      return reinterpret_cast<Function*>(Find());
    }
    void* Find() const;
    const char* name;
  };

  // Null if libcurl is not installed.
  static const Curl* Load();

  decltype(&curl_easy_cleanup) easyCleanup = Symbol{"curl_easy_cleanup"};
  decltype(&curl_easy_getinfo) easyGetInfo = Symbol{"curl_easy_getinfo"};
  decltype(&curl_easy_init) easyInit = Symbol{"curl_easy_init"};
  decltype(&curl_easy_setopt) easySetOption = Symbol{"curl_easy_setopt"};
  decltype(&curl_easy_strerror) easyDescribe = Symbol{"curl_easy_strerror"};
  decltype(&curl_multi_add_handle) multiAdd = Symbol{"curl_multi_add_handle"};
  decltype(&curl_multi_cleanup) multiCleanup = Symbol{"curl_multi_cleanup"};
  decltype(&curl_multi_info_read) multiRead = Symbol{"curl_multi_info_read"};
  decltype(&curl_multi_init) multiInit = Symbol{"curl_multi_init"};
  decltype(&curl_multi_perform) multiPerform = Symbol{"curl_multi_perform"};
  decltype(&curl_multi_poll) multiPoll = Symbol{"curl_multi_poll"};
  decltype(&curl_multi_remove_handle) multiRemove = Symbol{"curl_multi_remove_handle"};
  decltype(&curl_multi_setopt) multiSetOption = Symbol{"curl_multi_setopt"};
  decltype(&curl_multi_wakeup) multiWake = Symbol{"curl_multi_wakeup"};
  decltype(&curl_slist_append) listAppend = Symbol{"curl_slist_append"};
  decltype(&curl_slist_free_all) listFree = Symbol{"curl_slist_free_all"};
  decltype(&curl_free) textFree = Symbol{"curl_free"};
  decltype(&curl_url) urlInit = Symbol{"curl_url"};
  decltype(&curl_url_cleanup) urlCleanup = Symbol{"curl_url_cleanup"};
  decltype(&curl_url_get) urlGet = Symbol{"curl_url_get"};
  decltype(&curl_url_set) urlSet = Symbol{"curl_url_set"};
};

}  // namespace tuff
