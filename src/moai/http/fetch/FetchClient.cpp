// HttpClient in a browser, which decides on cookies, certificates and the user agent itself.

#include <array>
#include <cstdint>

#include "moai/http/HttpClient.h"

// These are in FetchClient.js. `self` is the transfer, which stands for its request there.
extern "C" {
void TuffFetchOpen(void* self, const char* verb, const char* url, const char* body, size_t bodySize,
                   double timeout, bool followsRedirects);
void TuffFetchAddHeader(void* self, const char* name, const char* value);
void TuffFetchWait(void* self);
void TuffFetchClose(void* self);
double TuffFetchGetProgress(const void* self);
// Returns -1 while the request is under way, and then its code, which is 0 if it failed.
int TuffFetchGetCode(void* self);
// Returns the number of bytes that wait in a part, and moves them to `bytes` unless that is null.
size_t TuffFetchTake(void* self, int part, char* bytes);
}

namespace tuff {
namespace {

class FetchTransfer final : public HttpTransfer {
 public:
  FetchTransfer(const HttpRequest& request, const HttpOptions& options)
      : mFailsOnError(request.failsOnError), mCookies(request.cookies) {
    constexpr std::array kVerbs{"GET", "HEAD", "POST", "PUT", "DELETE"};
    TuffFetchOpen(this, kVerbs.at(static_cast<size_t>(request.verb)), request.url.c_str(),
                  request.body.data(), request.body.size(), options.timeout,
                  options.followsRedirects);
    for (const auto& [name, value] : options.headers)
      TuffFetchAddHeader(this, name.c_str(), value.c_str());
  }
  FetchTransfer(const FetchTransfer&) = delete;
  FetchTransfer& operator=(const FetchTransfer&) = delete;
  ~FetchTransfer() override { TuffFetchClose(this); }

  double GetProgress() const override { return TuffFetchGetProgress(this); }

  Arrived Collect() override {
    constexpr int kFirstErrorCode = 400;
    const int code = TuffFetchGetCode(this);
    Arrived arrived{Take(Part::Body), {}};
    if (code < 0) return arrived;
    if (mFailsOnError && code >= kFirstErrorCode) arrived.bytes.clear();
    arrived.response = {code, ReadHeaders(Take(Part::Headers)), mCookies, Take(Part::Error)};
    return arrived;
  }

 private:
  enum class Part : uint8_t { Body, Headers, Error };

  std::string Take(Part part) {
    std::string bytes(TuffFetchTake(this, static_cast<int>(part), nullptr), '\0');
    TuffFetchTake(this, static_cast<int>(part), bytes.data());
    return bytes;
  }

  // Each line is "name: value", and ends in CR LF.
  static HttpHeaders ReadHeaders(std::string_view lines) {
    HttpHeaders headers;
    for (size_t end = 0; (end = lines.find("\r\n")) != std::string_view::npos;
         lines.remove_prefix(end + 2)) {
      const size_t colon = lines.find(": ");
      headers.emplace(lines.substr(0, colon), lines.substr(colon + 2, end - colon - 2));
    }
    return headers;
  }

  bool mFailsOnError;
  std::string mCookies;  // The game's own jar is given back unchanged.
};

class FetchClient final : public HttpClient {
 public:
  std::shared_ptr<HttpTransfer> Start(const HttpRequest& request,
                                      const HttpOptions& options) override {
    return std::make_shared<FetchTransfer>(request, options);
  }
  void Cancel(HttpTransfer& transfer) override { TuffFetchClose(&transfer); }
  void Poll(std::chrono::milliseconds /*budget*/) override {}
  void WaitForArrival(HttpTransfer& transfer) override { TuffFetchWait(&transfer); }
};

}  // namespace

std::unique_ptr<HttpClient> HttpClient::Open() { return std::make_unique<FetchClient>(); }

}  // namespace tuff
