#include "moai/http/curl/Redirection.h"

#include <memory>
#include <optional>
#include <set>

namespace tuff {
namespace {

class Url {
 public:
  explicit Url(const Curl& curl) : mCurl(curl), mHandle(curl.urlInit(), curl.urlCleanup) {
    if (!mHandle) throw std::bad_alloc();
  }

  // A whole URL may be relative to the present one.
  bool Set(CURLUPart part, const std::string& text, unsigned flags = 0) {
    return mCurl.urlSet(mHandle.get(), part, text.c_str(), flags) == CURLUE_OK;
  }

  std::optional<std::string> Get(CURLUPart part, unsigned flags = 0) const {
    char* text = nullptr;
    mCurl.urlGet(mHandle.get(), part, &text, flags);
    const std::unique_ptr<char, decltype(Curl::textFree)> owner(text, mCurl.textFree);
    return text ? std::optional<std::string>(text) : std::nullopt;
  }

  std::string GetOrigin() const {
    return Get(CURLUPART_SCHEME).value_or("") + "://" + Get(CURLUPART_HOST).value_or("") + ":" +
           Get(CURLUPART_PORT, CURLU_DEFAULT_PORT).value_or("");
  }

 private:
  const Curl& mCurl;
  std::unique_ptr<CURLU, decltype(Curl::urlCleanup)> mHandle;
};

// Without these the next server would misread the body, or send the wrong part of a file. An empty
// value only keeps one of libcurl's own headers out.
bool MayLeaveOrigin(const HttpHeaders::value_type& header, const HttpRequest& request) {
  static const std::set<std::string_view, IgnoringCase> kOfBody{"Content-Type", "Content-Encoding"};
  static const std::set<std::string_view, IgnoringCase> kOfAnswer{"Range"};
  return header.second.empty() || kOfAnswer.contains(header.first) ||
         (!request.body.empty() && kOfBody.contains(header.first));
}

}  // namespace

bool Redirect(const Curl& curl, long code, const std::string& location, HttpRequest& request,
              HttpHeaders& headers) {
  constexpr long kMovedPermanently = 301;
  constexpr long kSeeOther = 303;
  Url from(curl);
  Url to(curl);
  if (!from.Set(CURLUPART_URL, request.url, CURLU_GUESS_SCHEME) ||
      !to.Set(CURLUPART_URL, request.url, CURLU_GUESS_SCHEME) ||
      !to.Set(CURLUPART_URL, location,
              CURLU_URLENCODE | CURLU_ALLOW_SPACE | CURLU_NON_SUPPORT_SCHEME)) {
    return false;
  }
  if (request.verb == HttpVerb::Post && code >= kMovedPermanently && code <= kSeeOther) {
    request.verb = HttpVerb::Get;
    request.body.clear();
  }
  const IgnoringCase precedes;
  if (precedes(from.GetOrigin(), to.GetOrigin()) || precedes(to.GetOrigin(), from.GetOrigin())) {
    std::erase_if(headers, [&](const auto& header) { return !MayLeaveOrigin(header, request); });
  } else if (!to.Get(CURLUPART_USER)) {
    for (const CURLUPart credential : {CURLUPART_USER, CURLUPART_PASSWORD}) {
      if (const std::optional<std::string> text = from.Get(credential)) to.Set(credential, *text);
    }
  }
  request.url = to.Get(CURLUPART_URL).value_or("");
  return true;
}

}  // namespace tuff
