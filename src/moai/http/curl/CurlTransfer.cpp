#include "moai/http/curl/CurlTransfer.h"

#include <utility>

#include "moai/http/CookieJar.h"
#include "moai/http/curl/Redirection.h"
#include "uslua/USLuaLimits.h"

namespace tuff {
namespace {

constexpr int kMaxRedirects = 20;
constexpr double kLongestTimeout = 1e6;
// libcurl has a limit for the headers before a body, but none for those after it.
constexpr size_t kMaxHeaderBytes = size_t{1} << 20U;

std::string_view TrimSpace(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
  return text.substr(0, text.find_last_not_of(kSpace) + 1);
}

// Browsers escape spaces and bytes beyond ASCII after the host. libcurl refuses the first, and
// leaves the second in a query.
std::string EscapeAsBrowsers(std::string_view url) {
  url = TrimSpace(url);
  const size_t slash = url.find('/');
  const bool hasScheme = slash != std::string_view::npos && url.substr(slash).starts_with("//");
  std::string escaped(url.substr(0, url.find_first_of("/?#", hasScheme ? slash + 2 : 0)));
  for (const char letter : url.substr(escaped.size())) {
    const auto byte = static_cast<uint8_t>(letter);
    escaped += byte == ' ' || byte >= 0x80 ? fmt::format("%{:02X}", byte) : std::string(1, letter);
  }
  return escaped;
}

}  // namespace

template <class T>
void CurlTransfer::Set(CURLoption option, T value) {
  const CURLcode result = mCurl.easySetOption(mHandle.get(), option, value);
  if (result != CURLE_OK) USRefuse<"http.curl", "libcurl: {}">(mCurl.easyDescribe(result));
}

template <bool (CurlTransfer::*kReceive)(std::string_view)>
size_t CurlTransfer::Deliver(char* bytes, size_t /*one*/, size_t size, void* self) {
  try {
    return (static_cast<CurlTransfer*>(self)->*kReceive)({bytes, size}) ? size : 0;
  } catch (const std::exception&) {
    return 0;  // Fails the transfer.
  }
}

CurlTransfer::CurlTransfer(const Curl& curl, const HttpRequest& request, const HttpOptions& options)
    : mCurl(curl),
      mRequest(request),
      mHeaderList(nullptr, curl.listFree),
      mHandle(curl.easyInit(), curl.easyCleanup),
      mHeaders(options.headers),
      mFollowsRedirects(options.followsRedirects) {
  if (!mHandle) throw std::bad_alloc();
  mRequest.url = EscapeAsBrowsers(request.url);
  // A URL from a server or a save must not reach files or other kinds of service. The newer
  // option for this is unknown to the older libraries that may be found at run time.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
  Set(CURLOPT_PROTOCOLS, long{CURLPROTO_HTTP | CURLPROTO_HTTPS});
#pragma GCC diagnostic pop
  Set(CURLOPT_NOSIGNAL, 1L);
  Set(CURLOPT_ERRORBUFFER, mErrorText.data());
  Set(CURLOPT_HEADERFUNCTION, &Deliver<&CurlTransfer::ReceiveHeader>);
  Set(CURLOPT_HEADERDATA, this);
  Set(CURLOPT_WRITEFUNCTION, &Deliver<&CurlTransfer::ReceiveBody>);
  Set(CURLOPT_WRITEDATA, this);
  Set(CURLOPT_USERAGENT, request.userAgent.c_str());
  Set(CURLOPT_FAILONERROR, static_cast<long>(request.failsOnError));
  Set(CURLOPT_VERBOSE, static_cast<long>(request.verbose));
  SetMessage();
  SetHeaders();
  SetCookies(request.cookies);
  SetOptions(options);
}

void CurlTransfer::SetMessage() {
  Set(CURLOPT_URL, mRequest.url.c_str());
  Set(CURLOPT_HTTPGET, 1L);  // A redirection may have turned a POST into a GET.
  const HttpVerb verb = mRequest.verb;
  if (verb == HttpVerb::Head) return Set(CURLOPT_NOBODY, 1L);
  // A body makes libcurl send a POST, unless another verb is named.
  const bool hasBody = verb == HttpVerb::Post || verb == HttpVerb::Put ||
                       (verb == HttpVerb::Delete && !mRequest.body.empty());
  if (hasBody) {
    Set(CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(mRequest.body.size()));
    Set(CURLOPT_POSTFIELDS, mRequest.body.data());
  }
  if (verb != HttpVerb::Put && verb != HttpVerb::Delete) return;
  Set(CURLOPT_CUSTOMREQUEST, verb == HttpVerb::Put ? "PUT" : "DELETE");
}

void CurlTransfer::SetHeaders() {
  mHeaderList.reset();
  for (const auto& [name, value] : mHeaders) {
    const std::string line = fmt::format("{}: {}", name, value);
    curl_slist* list = mCurl.listAppend(mHeaderList.get(), line.c_str());
    if (!list) throw std::bad_alloc();
    if (!mHeaderList) mHeaderList.reset(list);
  }
  Set(CURLOPT_HTTPHEADER, mHeaderList.get());
}

// libcurl never opens the cookie files itself, since they may be in an archive.
void CurlTransfer::SetCookies(std::string_view cookies) {
  Set(CURLOPT_COOKIEFILE, "");  // Turns cookies on.
  while (!cookies.empty()) {
    const std::string line(cookies.substr(0, cookies.find('\n')));
    cookies.remove_prefix(std::min(line.size() + 1, cookies.size()));
    // Other lines are comments, or would be taken for commands such as "ALL".
    if (line.find('\t') != std::string::npos) Set(CURLOPT_COOKIELIST, line.c_str());
  }
}

void CurlTransfer::SetOptions(const HttpOptions& options) {
  // libcurl's own time-out does not end a wait for a free connection.
  if (options.timeout > 0) {
    const std::chrono::duration<double> seconds(std::min(options.timeout, kLongestTimeout));
    mDeadline = Time::clock::now() + std::chrono::ceil<Time::duration>(seconds);
  }
  Set(CURLOPT_SSL_VERIFYPEER, static_cast<long>(options.verifiesPeer));
  // On Windows, a certificate would otherwise fail whenever its list of revocations is out of
  // reach.
  Set(CURLOPT_SSL_OPTIONS, static_cast<long>(CURLSSLOPT_REVOKE_BEST_EFFORT));
  Set(CURLOPT_SSL_VERIFYHOST, options.verifiesHost ? 2L : 0L);
  if (options.authorities.empty()) return;
  std::string pem = options.authorities;
  curl_blob blob{pem.data(), pem.size(), CURL_BLOB_COPY};
  Set(CURLOPT_CAINFO_BLOB, &blob);
  Set(CURLOPT_CAPATH, static_cast<const char*>(nullptr));
}

bool CurlTransfer::ReceiveHeader(std::string_view line) {
  mHeaderBytes += line.size();
  if (mHeaderBytes > kMaxHeaderBytes) return false;
  // Each answer of a redirection begins with its status line; only the last one counts.
  if (line.starts_with("HTTP/")) {
    mReceivedHeaders.clear();
    mLastHeaderValue = nullptr;
    mLocation.clear();
  } else if (TrimSpace(line).empty()) {
    return true;
  } else if (line.starts_with(' ') || line.starts_with('\t')) {
    // libcurl passes the rest of a folded header as a line of its own.
    if (!mLastHeaderValue) return true;
    if (!mLastHeaderValue->empty()) *mLastHeaderValue += ' ';
    *mLastHeaderValue += TrimSpace(line);
  } else if (const size_t colon = line.find(':'); colon != std::string_view::npos) {
    std::string& value = mReceivedHeaders[std::string(line.substr(0, colon))];
    if (!value.empty()) value += ',';
    value += TrimSpace(line.substr(colon + 1));
    mLastHeaderValue = &value;
    const auto location = mReceivedHeaders.find("Location");
    if (mLocation.empty() && location != mReceivedHeaders.end()) mLocation = location->second;
  }
  return true;
}

long CurlTransfer::GetCode() const {
  long code = 0;
  mCurl.easyGetInfo(mHandle.get(), CURLINFO_RESPONSE_CODE, &code);
  return code;
}

bool CurlTransfer::IsRedirected() const {
  constexpr long kSeeOther = 303;
  if (!mFollowsRedirects || mLocation.empty() || GetCode() / 100 != 3) return false;
  // "See Other" names a page to GET, which these verbs would overwrite or delete.
  return GetCode() != kSeeOther ||
         (mRequest.verb != HttpVerb::Put && mRequest.verb != HttpVerb::Delete);
}

// libcurl could follow by itself, but it would take the script's headers to any server.
bool CurlTransfer::RedirectOrFinish(CURLcode result) {
  if (result == CURLE_OK && IsRedirected()) {
    try {
      if (++mRedirectCount > kMaxRedirects) {
        result = CURLE_TOO_MANY_REDIRECTS;
      } else if (!Redirect(mCurl, GetCode(), std::exchange(mLocation, {}), mRequest, mHeaders)) {
        result = CURLE_URL_MALFORMAT;
      } else {
        SetMessage();
        SetHeaders();
        return true;
      }
    } catch (const std::exception&) {
      result = CURLE_FAILED_INIT;
    }
  }
  Finish(result);
  return false;
}

bool CurlTransfer::ReceiveBody(std::string_view bytes) {
  if (IsRedirected()) return true;
  mReceivedSize += static_cast<double>(bytes.size());
  curl_off_t total = 0;
  mCurl.easyGetInfo(mHandle.get(), CURLINFO_CONTENT_LENGTH_DOWNLOAD_T, &total);
  if (total > 0) mProgress = std::min(mReceivedSize / static_cast<double>(total), 1.0);

  const std::lock_guard lock(mMutex);
  if (static_cast<double>(mArrived.bytes.size() + bytes.size()) > kUSMaxAllocation) return false;
  mArrived.bytes += bytes;
  mArrival.notify_one();
  return true;
}

std::string CurlTransfer::GetCookies() const {
  curl_slist* first = nullptr;
  mCurl.easyGetInfo(mHandle.get(), CURLINFO_COOKIELIST, &first);
  const decltype(mHeaderList) list(first, mCurl.listFree);
  std::string text(kCookieFileHeader);
  for (const curl_slist* cookie = first; cookie; cookie = cookie->next) {
    text.append(cookie->data).append("\n");
  }
  return text;
}

void CurlTransfer::Finish(CURLcode result) {
  HttpResponse response;
  if (result == CURLE_OK || result == CURLE_HTTP_RETURNED_ERROR) {
    response.code = GetCode();
    response.headers = std::move(mReceivedHeaders);
    response.cookies = GetCookies();
  } else if (mHeaderBytes > kMaxHeaderBytes) {
    response.error = "the answer has over 1 MiB of headers";
  } else {
    response.error = mErrorText[0] != 0 ? mErrorText.data() : mCurl.easyDescribe(result);
  }
  Publish(std::move(response));
}

void CurlTransfer::FinishAsOverdue() {
  HttpResponse response;
  response.error = "the request timed out";
  Publish(std::move(response));
}

void CurlTransfer::Publish(HttpResponse response) {
  const std::lock_guard lock(mMutex);
  mArrived.response = std::move(response);
  mArrival.notify_one();
}

CurlTransfer::Arrived CurlTransfer::Collect() {
  const std::lock_guard lock(mMutex);
  return std::exchange(mArrived, {});
}

bool CurlTransfer::HasArrival() {
  const std::lock_guard lock(mMutex);
  return !mArrived.IsEmpty();
}

void CurlTransfer::WaitForArrival() {
  std::unique_lock lock(mMutex);
  mArrival.wait(lock, [&] { return !mArrived.IsEmpty(); });
}

}  // namespace tuff
