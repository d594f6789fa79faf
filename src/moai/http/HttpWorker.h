#pragma once

#include <thread>
#include <vector>

#include "moai/http/HttpTransfer.h"

namespace tuff {

// The thread on which all of a context's transfers run side by side and share connections. A TLS
// handshake can take longer than a frame, so none of this happens on the context's thread.
class HttpWorker {
 public:
  explicit HttpWorker(const Curl& curl);
  HttpWorker(const HttpWorker&) = delete;
  HttpWorker& operator=(const HttpWorker&) = delete;
  // Abandons the transfers that are under way.
  ~HttpWorker();

  void Start(std::shared_ptr<HttpTransfer> transfer);
  void Cancel(HttpTransfer& transfer);

 private:
  using Transfers = std::vector<std::shared_ptr<HttpTransfer>>;

  void Run();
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
