#include <doctest/doctest.h>

#include <csignal>

#include "moai/http/HttpWorker.h"

TEST_CASE("connections are closed where SIGPIPE cannot end the process") {
  static bool wasBlocked = false;
  REQUIRE(tuff::Curl::Load());
  tuff::Curl watched = *tuff::Curl::Load();
  watched.multiCleanup = [](CURLM* multi) {
    sigset_t blocked;
    pthread_sigmask(SIG_BLOCK, nullptr, &blocked);
    wasBlocked = sigismember(&blocked, SIGPIPE) == 1;
    return tuff::Curl::Load()->multiCleanup(multi);
  };
  { const tuff::HttpWorker worker(watched); }
  CHECK(wasBlocked);
}

TEST_CASE("a failure of libcurl as a whole ends the transfers with an error") {
  REQUIRE(tuff::Curl::Load());
  tuff::Curl failing = *tuff::Curl::Load();
  failing.multiPerform = [](CURLM* /*multi*/, int* /*running*/) { return CURLM_OUT_OF_MEMORY; };
  tuff::HttpWorker worker(failing);
  const auto transfer =
      std::make_shared<tuff::HttpTransfer>(failing, tuff::HttpRequest(), tuff::HttpOptions());
  worker.Start(transfer);
  transfer->WaitForArrival();
  const std::optional<tuff::HttpResponse> response = transfer->Collect().response;
  REQUIRE(response);
  CHECK(response->error == "Failed initialization");
}
