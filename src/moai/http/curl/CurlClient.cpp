#include "moai/http/curl/CurlClient.h"

#include <algorithm>
#include <utility>

#include "platform/BrokenPipes.h"
#include "platform/Threads.h"
#include "uslua/USLuaLog.h"

namespace tuff {
namespace {

constexpr std::chrono::seconds kLongestSleep(60);
constexpr std::chrono::milliseconds kPauseAfterFailure(10);
// Further transfers wait their turn, so that a loop of requests cannot use up the file descriptors.
constexpr long kMaxConnections = 64;

}  // namespace

std::unique_ptr<HttpClient> HttpClient::Open() {
  const Curl* curl = Curl::Load();
  if (!curl) USRefuse<"http.noCurl", "HTTP requests need libcurl, which is not installed">();
  return std::make_unique<CurlClient>(*curl, platform::CanStartThreads());
}

CurlClient::CurlClient(const Curl& curl, bool usesThread)
    : mCurl(curl), mMulti(curl.multiInit(), curl.multiCleanup) {
  if (!mMulti) throw std::bad_alloc();
  curl.multiSetOption(mMulti.get(), CURLMOPT_MAX_TOTAL_CONNECTIONS, kMaxConnections);
  if (!usesThread) return;
  mThread = std::thread([this] {
    while (!mStopping) {
      Advance();
      AwaitActivity(GetMillisecondsToSleep());
    }
  });
}

CurlClient::~CurlClient() {
  mStopping = true;
  mCurl.multiWake(mMulti.get());
  if (mThread.joinable()) mThread.join();
  // Closing a TLS connection writes to it.
  platform::RunSafeFromBrokenPipes([&] {
    for (const auto& transfer : mRunning) transfer->Cancel();
    DropCancelled();
    mMulti.reset();
  });
}

std::shared_ptr<HttpTransfer> CurlClient::Start(const HttpRequest& request,
                                                const HttpOptions& options) {
  auto transfer = std::make_shared<CurlTransfer>(mCurl, request, options);
  Submit(transfer);
  return transfer;
}

void CurlClient::Submit(std::shared_ptr<CurlTransfer> transfer) {
  const std::lock_guard lock(mMutex);
  mSubmitted.push_back(std::move(transfer));
  mCurl.multiWake(mMulti.get());
}

void CurlClient::Cancel(HttpTransfer& transfer) {
  static_cast<CurlTransfer&>(transfer).Cancel();
  mCurl.multiWake(mMulti.get());
}

void CurlClient::Poll(std::chrono::milliseconds budget) {
  if (mThread.joinable() || (mRunning.empty() && mSubmitted.empty())) return;
  const auto end = std::chrono::steady_clock::now() + budget;
  do {
    Advance();
  } while (std::chrono::steady_clock::now() < end && AwaitActivity(0));
}

void CurlClient::WaitForArrival(HttpTransfer& transfer) {
  auto& awaited = static_cast<CurlTransfer&>(transfer);
  if (mThread.joinable()) return awaited.WaitForArrival();
  for (Advance(); !awaited.HasArrival(); Advance()) AwaitActivity(GetMillisecondsToSleep());
}

// CURLOPT_NOSIGNAL stops libcurl from ignoring SIGPIPE, which some of its TLS back ends can raise.
void CurlClient::Advance() {
  platform::RunSafeFromBrokenPipes([&] {
    AdmitSubmitted();
    DropCancelled();
    int running = 0;
    if (mCurl.multiPerform(mMulti.get(), &running) != CURLM_OK) FailRunning();
    FinishCompleted();
    DropOverdue();
  });
}

bool CurlClient::AwaitActivity(int milliseconds) {
  int ready = 0;
  if (mCurl.multiPoll(mMulti.get(), nullptr, 0, milliseconds, &ready) == CURLM_OK) return ready > 0;
  platform::RunSafeFromBrokenPipes([&] { FailRunning(); });
  // A lasting failure must not make the thread spin.
  if (milliseconds > 0) std::this_thread::sleep_for(kPauseAfterFailure);
  return false;
}

void CurlClient::AdmitSubmitted() {
  const std::lock_guard lock(mMutex);
  for (auto& transfer : std::exchange(mSubmitted, {})) {
    if (mCurl.multiAdd(mMulti.get(), transfer->GetHandle()) == CURLM_OK) {
      mRunning.push_back(std::move(transfer));
    } else {
      transfer->Finish(CURLE_FAILED_INIT);
    }
  }
}

void CurlClient::FinishCompleted() {
  int left = 0;
  while (const CURLMsg* message = mCurl.multiRead(mMulti.get(), &left)) {
    const auto found = std::ranges::find_if(mRunning, [&](const auto& transfer) {
      return transfer->GetHandle() == message->easy_handle;
    });
    if (message->msg != CURLMSG_DONE || found == mRunning.end()) continue;
    const CURLcode result = message->data.result;
    mCurl.multiRemove(mMulti.get(), (*found)->GetHandle());
    if ((*found)->RedirectOrFinish(result)) Submit(*found);
    mRunning.erase(found);
  }
}

// After an error of the multi handle, libcurl's transfers are in no known state and never finish.
void CurlClient::FailRunning() {
  for (const auto& transfer : std::exchange(mRunning, {})) {
    mCurl.multiRemove(mMulti.get(), transfer->GetHandle());
    transfer->Finish(CURLE_FAILED_INIT);
  }
}

void CurlClient::DropCancelled() {
  std::erase_if(mRunning, [&](const auto& transfer) {
    if (!transfer->IsCancelled()) return false;
    mCurl.multiRemove(mMulti.get(), transfer->GetHandle());
    return true;
  });
}

void CurlClient::DropOverdue() {
  const CurlTransfer::Time now = CurlTransfer::Time::clock::now();
  std::erase_if(mRunning, [&](const auto& transfer) {
    if (transfer->GetDeadline() > now) return false;
    transfer->FinishAsOverdue();
    mCurl.multiRemove(mMulti.get(), transfer->GetHandle());
    return true;
  });
}

int CurlClient::GetMillisecondsToSleep() const {
  const CurlTransfer::Time now = CurlTransfer::Time::clock::now();
  CurlTransfer::Time until = now + kLongestSleep;
  for (const auto& transfer : mRunning) until = std::clamp(transfer->GetDeadline(), now, until);
  return static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(until - now).count());
}

}  // namespace tuff
