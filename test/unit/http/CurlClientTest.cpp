#include <doctest/doctest.h>

#include "moai/http/curl/CurlClient.h"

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
