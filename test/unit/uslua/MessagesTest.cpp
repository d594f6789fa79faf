#include <algorithm>

#include "uslua/TestRuntime.h"

namespace {

struct MessageFixture : TestRuntime {
  MessageFixture() {
    USLuaGlobals().Function("buy", "", [] {
      USRefuse<"shop.price", "{{{:.3}}} costs {:.1f}", USLogId{1000}>("apples", 2.0);
    });
  }
};

}  // namespace

TEST_CASE_FIXTURE(MessageFixture,
                  "a message is listed before it is used, with numbers for its values") {
  const std::vector<const USMessageKind*> kinds = USMessageKind::List();
  const auto kind = std::ranges::find(kinds, "shop.price", &USMessageKind::GetId);
  REQUIRE(kind != kinds.end());
  CHECK((*kind)->GetWording() == "{{1}} costs {2}");
}

TEST_CASE_FIXTURE(MessageFixture, "a wording places the values, and is otherwise plain text") {
  GetLog().Reword("shop.price", "{2} pour {1}, {3} {} %s {", std::nullopt);
  GetLog().Reword(USLogId{1000}, "the id's wording comes first", USLogLevel::Status);
  Run("buy()");
  CHECK(TakeLog() == "test:1: warning: buy: 2.0 pour app, {3} {} %s {\n");
  GetLog().SetStrict(true);
  Run("assert(select(2, pcall(buy)):find('2.0 pour app'))");
}

TEST_CASE_FIXTURE(MessageFixture, "a silenced message is no error in strict mode either") {
  GetLog().SetStrict(true);
  GetLog().Reword("shop.price", "", std::nullopt);
  Run("buy()");
  CHECK(TakeLog().empty());
}
