#include <aku_dev.h>

#include "Hosted.h"

TEST_CASE("a context has no development state until a session is attached") {
  const Hosted hosted;
  CHECK(AKUDevGetState() == AKU_DEV_OFF);
  CHECK(AKUDevWaitForDebugger() == AKU_BAD_ARGUMENT);
  CHECK(AKUDevAttach(nullptr, nullptr) == AKU_BAD_ARGUMENT);
  CHECK(AKUDevOpen(65536) == nullptr);
  CHECK(LastErrorHas("not a port"));
}

TEST_CASE("a development session serves one context after another") {
  AKUDevSession* session = AKUDevOpen(0);
  REQUIRE(session);
  const int port = AKUDevGetPort(session);
  {
    const Hosted first;
    REQUIRE(AKUDevAttach(session, nullptr) == AKU_OK);
    CHECK(AKURunString("error('early')") == AKU_SCRIPT_ERROR);
    CHECK(AKUDevGetState() == AKU_DEV_FAILED);
    const Hosted second;
    CHECK(AKUDevAttach(session, nullptr) == AKU_BUSY);
  }
  {
    const Hosted next;
    REQUIRE(AKUDevAttach(session, [] { return false; }) == AKU_OK);
    AKUDevClose(session);
    CHECK(AKUDevOpen(port) == nullptr);
    CHECK(AKUUpdate() == AKU_OK);
    CHECK(AKUDevGetState() == AKU_DEV_RUNNING);
    CHECK(AKUDevWaitForDebugger() == AKU_OK);
    CHECK(AKUDevGetState() == AKU_DEV_ENDING);
  }
}
