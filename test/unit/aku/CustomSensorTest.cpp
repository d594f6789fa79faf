#include <aku_tools.h>

#include <array>

#include "Hosted.h"
#include "ScratchFolder.h"

namespace {

void DeclareScanner() {
  AKUSetInputDevice(0, "desk");
  REQUIRE(AKUSetInputDeviceCustom(0, 3, "scanner") == AKU_OK);
  AKUSetInputDeviceButton(0, 4, "button");
}

void ListenToScanner() {
  AKURunString(R"(scanner, heard = MOAIInputMgr.desk.scanner, ""
    scanner:setCallback(function(...) heard = heard .. table.concat({ ... }, " ") .. ";" end))");
}

constexpr std::array kReading{1.5, -2.0, 3.0, 4.0, 5.0, 6.0, 7.0};

}  // namespace

TEST_CASE("a host declares and feeds a sensor of its own") {
  const Hosted hosted;
  DeclareScanner();
  ListenToScanner();
  CHECK(AKUEnqueueCustomEvent(0, 3, nullptr, 0, "4006381") == AKU_OK);
  CHECK(AKUEnqueueCustomEvent(0, 3, kReading.data(), 2, nullptr) == AKU_OK);
  CHECK(Evaluate("heard").empty());
  AKUUpdateWithStep(0.1);
  CHECK(Evaluate("heard") == "4006381;1.5 -2;");
  CHECK(Evaluate("scanner:hasChanged() and select(2, scanner:getValues())") == "-2");
  AKUUpdateWithStep(0.1);
  CHECK(Evaluate("tostring(scanner:hasChanged()) .. scanner:getText() .. scanner:getValues()") ==
        "false1.5");

  CHECK(AKUEnqueueCustomEvent(0, 3, nullptr, 1, nullptr) == AKU_BAD_ARGUMENT);
  CHECK(AKUEnqueueCustomEvent(0, 3, kReading.data(), 65, nullptr) == AKU_BAD_ARGUMENT);
  CHECK(AKUEnqueueCustomEvent(0, 4, nullptr, 0, nullptr) == AKU_BAD_ARGUMENT);
  CHECK(LastErrorHas("is a MOAIButtonSensor"));
}

TEST_CASE("a replay has a custom sensor's readings") {
  const ScratchFolder scratch;
  const std::string tape = scratch.folder + "/tape";
  for (const bool isReplay : {false, true}) {
    const Hosted hosted;
    DeclareScanner();
    REQUIRE((isReplay ? AKUStartReplay : AKUStartRecording)(tape.c_str()) == AKU_OK);
    ListenToScanner();
    if (!isReplay) AKUEnqueueCustomEvent(0, 3, kReading.data(), kReading.size(), "a\tb");
    for (int frame = 0; frame < 2; ++frame) AKUUpdateWithStep(0.1);
    CHECK(Evaluate("heard") == "1.5 -2 3 4 5 6 7 a\tb;");
  }
}
