#include "Hosted.h"

namespace {

void NoteEvent(const char* name, const char* payload, void* heard) {
  static_cast<std::string*>(heard)->append(name).append(" ").append(payload).append(";");
}

}  // namespace

TEST_CASE("a host and scripts share one event queue") {
  const Hosted hosted;
  std::string heard;
  const int id = AKUAddEventListener("score", NoteEvent, &heard);
  AKURunString("MOAIEventMgr.addListener('score', function(score) last = score end)");
  CHECK(AKUPostEvent("score", R"({"points": 3})") == AKU_OK);
  AKURunString("MOAIEventMgr.post('score', { points = 4 })");
  CHECK(heard.empty());
  AKUUpdateWithStep(0.01);
  CHECK(heard == R"(score {"points": 3};score {"points":4};)");

  CHECK(AKUSendEvent("score", R"("text")") == AKU_OK);
  CHECK(Evaluate("last") == "text");
  CHECK(AKUSendEvent("score", nullptr) == AKU_OK);
  CHECK(Evaluate("last") == "nil");

  heard.clear();
  AKURunString("MOAIActionMgr.setRoot() collectgarbage() MOAIEventMgr.send('score', print)");
  CHECK(heard == "score null;");
  CHECK(AKURemoveEventListener(id) == AKU_OK);
  AKUSendEvent("score", "1");
  CHECK(heard == "score null;");
}

TEST_CASE("bad event calls fail with a message") {
  const Hosted hosted;
  for (const char* payload : {"{", "", "1, 2"}) {
    CHECK(AKUPostEvent("score", payload) == AKU_BAD_ARGUMENT);
    CHECK(LastErrorHas("not one JSON value"));
  }
  CHECK(AKUSendEvent(nullptr, nullptr) == AKU_BAD_ARGUMENT);
  CHECK(AKUAddEventListener("score", nullptr, nullptr) == 0);
  CHECK(AKURemoveEventListener(7) == AKU_BAD_ARGUMENT);
}
