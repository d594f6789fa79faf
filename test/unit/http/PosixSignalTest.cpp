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
