#include <doctest/doctest.h>

#include "moai/http/HttpWorker.h"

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
