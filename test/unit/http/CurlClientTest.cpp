#include <doctest/doctest.h>

#include <csignal>

#include "moai/http/curl/CurlClient.h"

TEST_CASE("a SIGPIPE inside libcurl does not end the process, with a thread or without") {
  static std::atomic<int> raised;
  REQUIRE(tuff::Curl::Load());
  tuff::Curl raising = *tuff::Curl::Load();
  raising.multiPerform = [](CURLM* multi, int* running) {
    raised += std::raise(SIGPIPE) == 0;
    return tuff::Curl::Load()->multiPerform(multi, running);
  };
  raising.multiCleanup = [](CURLM* multi) {
    raised += std::raise(SIGPIPE) == 0;
    return tuff::Curl::Load()->multiCleanup(multi);
  };
  const auto formerHandler = std::signal(SIGPIPE, SIG_DFL);
  for (const bool usesThread : {true, false}) {
    raised = 0;
    {
      tuff::CurlClient client(raising, usesThread);
      client.WaitForArrival(*client.Start({}, {}));
    }
    CHECK(raised >= 2);
  }
  std::signal(SIGPIPE, formerHandler);
}

TEST_CASE("a failure of libcurl as a whole ends the transfers with an error") {
  REQUIRE(tuff::Curl::Load());
  tuff::Curl failing = *tuff::Curl::Load();
  failing.multiPerform = [](CURLM* /*multi*/, int* /*running*/) { return CURLM_OUT_OF_MEMORY; };
  for (const bool usesThread : {true, false}) {
    tuff::CurlClient client(failing, usesThread);
    const auto transfer = client.Start({}, {});
    client.WaitForArrival(*transfer);
    const std::optional<tuff::HttpResponse> response = transfer->Collect().response;
    REQUIRE(response);
    CHECK(response->error == "Failed initialization");
  }
}
