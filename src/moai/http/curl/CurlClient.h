#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "moai/http/curl/CurlTransfer.h"

namespace tuff {

// Runs transfers side by side on one libcurl multi handle, so that they share connections. A TLS
// handshake can take longer than a frame, so a thread does the work where one can be started.
class CurlClient : public HttpClient {
 public:
  CurlClient(const Curl& curl, bool usesThread);
  CurlClient(const CurlClient&) = delete;
  CurlClient& operator=(const CurlClient&) = delete;
  ~CurlClient() override;

  std::shared_ptr<HttpTransfer> Start(const HttpRequest& request,
                                      const HttpOptions& options) override;
  void Cancel(HttpTransfer& transfer) override;
  void Poll(std::chrono::milliseconds budget) override;
  void WaitForArrival(HttpTransfer& transfer) override;

 private:
  using Transfers = std::vector<std::shared_ptr<CurlTransfer>>;

  void Submit(std::shared_ptr<CurlTransfer> transfer);
  // Does all the work that needs no waiting.
  void Advance();
  // Waits up to that long for a socket, a timer or a Submit. Returns true if a socket is ready.
  bool AwaitActivity(int milliseconds);
  void AdmitSubmitted();
  void FinishCompleted();
  void FailRunning();
  void DropCancelled();
  void DropOverdue();
  int GetMillisecondsToSleep() const;

  const Curl& mCurl;
  std::unique_ptr<CURLM, decltype(Curl::multiCleanup)> mMulti;
  Transfers mRunning;
  std::mutex mMutex;
  Transfers mSubmitted;
  std::atomic<bool> mStopping = false;
  std::thread mThread;
};

}  // namespace tuff
