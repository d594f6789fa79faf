#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace tuff {

enum class HttpVerb : uint8_t { Get, Head, Post, Put, Delete };

struct IgnoringCase {
  using is_transparent = void;

  bool operator()(std::string_view a, std::string_view b) const {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end(),
                                        [&](char x, char y) { return lower(x) < lower(y); });
  }
};

using HttpHeaders = std::map<std::string, std::string, IgnoringCase>;

struct HttpRequest {
  std::string url;
  HttpVerb verb = HttpVerb::Get;
  std::string body;
  std::string userAgent = "Tuff";
  std::string cookies;  // The text of a Netscape cookie file.
  bool failsOnError = true;
  bool verbose = false;
};

// What a task keeps from one request to the next.
struct HttpOptions {
  static constexpr double kDefaultTimeout = 15;

  HttpHeaders headers;
  double timeout = kDefaultTimeout;  // In seconds; 0 is none.
  bool followsRedirects = false;
  bool verifiesPeer = true;
  bool verifiesHost = true;
  std::string authorities;  // PEM text to trust in place of the system's.
};

struct HttpResponse {
  long code = 0;  // 0 unless a whole answer came.
  HttpHeaders headers;
  std::string cookies;
  std::string error;  // Why there is no code.
};

}  // namespace tuff
