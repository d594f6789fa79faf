#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <memory>
#include <mutex>

#include "moai/http/HttpClient.h"
#include "moai/http/curl/Curl.h"

namespace tuff {

// One request, as a libcurl easy handle. The context's thread makes it and collects what arrives.
// CurlClient runs it, on another thread if there is one.
class CurlTransfer : public HttpTransfer {
 public:
  using Time = std::chrono::steady_clock::time_point;

  // Refuses the call if libcurl rejects a setting.
  CurlTransfer(const Curl& curl, const HttpRequest& request, const HttpOptions& options);

  // For the context's thread.
  Arrived Collect() override;
  bool HasArrival();
  void WaitForArrival();
  double GetProgress() const override { return mProgress; }
  void Cancel() { mCancelled = true; }

  // For the thread that runs the transfers.
  CURL* GetHandle() const { return mHandle.get(); }
  bool IsCancelled() const { return mCancelled; }
  Time GetDeadline() const { return mDeadline; }
  // Call it once libcurl has released the handle. Returns true if a redirection has made the
  // transfer ready to run again, and otherwise finishes it.
  bool RedirectOrFinish(CURLcode result);
  void Finish(CURLcode result);
  void FinishAsOverdue();

 private:
  template <class T>
  void Set(CURLoption option, T value);
  void SetMessage();
  void SetHeaders();
  void SetCookies(std::string_view cookies);
  void SetOptions(const HttpOptions& options);
  std::string GetCookies() const;
  void Publish(HttpResponse response);

  template <bool (CurlTransfer::*kReceive)(std::string_view)>
  static size_t Deliver(char* bytes, size_t /*one*/, size_t size, void* self);
  bool ReceiveHeader(std::string_view line);
  bool ReceiveBody(std::string_view bytes);
  long GetCode() const;
  bool IsRedirected() const;

  const Curl& mCurl;
  // The handle points into these three, so it is declared after them.
  HttpRequest mRequest;
  std::array<char, CURL_ERROR_SIZE> mErrorText{};
  std::unique_ptr<curl_slist, decltype(Curl::listFree)> mHeaderList;
  std::unique_ptr<CURL, decltype(Curl::easyCleanup)> mHandle;

  HttpHeaders mHeaders;
  Time mDeadline = Time::max();
  bool mFollowsRedirects;
  int mRedirectCount = 0;
  std::string mLocation;  // The first Location header of the current response.
  HttpHeaders mReceivedHeaders;
  std::string* mLastHeaderValue = nullptr;
  size_t mHeaderBytes = 0;
  double mReceivedSize = 0;
  std::atomic<double> mProgress = 0;
  std::atomic<bool> mCancelled = false;

  std::mutex mMutex;
  std::condition_variable mArrival;
  Arrived mArrived;
};

}  // namespace tuff
