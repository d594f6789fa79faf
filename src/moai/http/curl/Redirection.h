#pragma once

#include <string>

#include "moai/http/HttpMessages.h"
#include "moai/http/curl/Curl.h"

namespace tuff {

// Rewrites a request for the answer's code and Location. Whatever may be a secret stays behind when
// the scheme, host or port changes. False if the location is no URL.
bool Redirect(const Curl& curl, long code, const std::string& location, HttpRequest& request,
              HttpHeaders& headers);

}  // namespace tuff
