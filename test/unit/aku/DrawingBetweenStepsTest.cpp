#include <aku_tools.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <utility>

#include "HostGl.h"
#include "Hosted.h"
#include "ScratchFolder.h"

namespace {

constexpr int kSide = 256;
constexpr double kStep = 1.0 / 60;

// A white bar of 20 by 20 at x = 20, in a view whose units are its pixels. `act` runs once a step.
constexpr const char* kBarGame = R"(
  MOAISim.setCpuBudget(1e6)
  local image, viewport = MOAIImage.new(), MOAIViewport.new()
  image:init(1, 1)
  image:setRGBA(0, 0, 1, 1, 1, 1)
  deck, layer, camera = MOAIGfxQuad2D.new(), MOAILayer2D.new(), MOAICamera2D.new()
  deck:setTexture(image)
  deck:setRect(0, -10, 20, 10)
  viewport:setSize(256, 256)
  viewport:setScale(256, 256)
  viewport:setOffset(-1, 0)
  layer:setViewport(viewport)
  layer:setCamera(camera)
  MOAIRenderMgr.setRenderTable({ layer })
  function addBar(x)
    local prop = MOAIProp2D.new()
    prop:setDeck(deck)
    prop:setLoc(x, 0)
    layer:insertProp(prop)
    return prop
  end
  bar = addBar(20)
  MOAICoroutine.spawn(function()
    while true do
      coroutine.yield()
      if act then act() end
    end
  end)
)";

// The lit pixels of the view's middle row.
struct Lit {
  int left = -1;
  int width = 0;
  bool operator==(const Lit&) const = default;
};

class BarGame : public ScratchFolder {
 public:
  // An empty text leaves out tuff.json.
  void Start(const std::string& project = "{}", bool records = false) {
    if (!project.empty()) std::ofstream(folder + "/tuff.json") << project;
    REQUIRE(AKUOpenGame(folder.c_str()) == AKU_OK);
    if (records) REQUIRE(AKUStartRecording((folder + "/replay").c_str()) == AKU_OK);
    REQUIRE(AKUDetectGfxContext(eglGetProcAddress) == AKU_OK);
    AKUSetViewSize(kSide, kSide);
    Run(kBarGame);
    Frame(0);
  }

  void Run(const std::string& code) const {
    REQUIRE_MESSAGE(AKURunString(code.c_str()) == AKU_OK, mHosted.log);
  }

  static Lit Frame(double seconds) {
    REQUIRE(AKUUpdateWithInterval(seconds) == AKU_OK);
    glClear(GL_COLOR_BUFFER_BIT);
    REQUIRE(AKURender() == AKU_OK);
    std::array<uint32_t, kSide> row{};
    glReadPixels(0, kSide / 2, kSide, 1, GL_RGBA, GL_UNSIGNED_BYTE, row.data());
    Lit lit;
    for (int x = 0; x < kSide; ++x) {
      if ((row.at(x) & 0xffU) > 127 && lit.width++ == 0) lit.left = x;
    }
    return lit;
  }

  // Takes one step that runs the code, and draws the frame that lies halfway through it.
  Lit Halfway(const std::string& code) {
    Run("function act() act = nil " + code + " end");
    const Lit lit = Frame((std::exchange(mIsHalfway, true) ? 0.5 : 1) * kStep + kStep / 2);
    CHECK(mHosted.log.empty());
    return lit;
  }

 private:
  HostGl mGl{kSide};
  Hosted mHosted;
  bool mIsHalfway = false;
};

}  // namespace

TEST_CASE("a sprite moves evenly on a screen of any rate") {
  for (const double hertz : {59.94, 60.0, 75.0, 144.0, 240.0}) {
    CAPTURE(hertz);
    BarGame game;
    game.Start();
    game.Run("function act() bar:addLoc(12, 0) end");
    const bool isInStep = hertz < 61;
    for (int frame = 1; frame < hertz / 4; ++frame) {
      const double steps = isInStep ? frame : std::max(frame * 60 / hertz - 1, 0.0);
      const Lit lit = BarGame::Frame(1 / hertz);
      CHECK(std::abs(lit.left - (20 + 12 * steps)) <= 0.51);
    }
  }
}

TEST_CASE_FIXTURE(BarGame, "scripts see only whole steps, also while a frame is drawn") {
  Start(R"({"callbacks": true})");
  Run(R"(local spy = MOAIScriptDeck.new()
         spy:setRect(0, 0, 1, 1)
         spy:setDrawCallback(function()
           seen = table.concat({ (bar:getWorldLoc()), (bar:getWorldBounds()), (layer:wndToWorld(0, 0)),
             tostring(layer:getPartition():propForPoint(135, 0) == bar) }, " ")
         end)
         addBar(200):setDeck(spy))");
  CHECK(Halfway("bar:setLoc(120, 0) camera:setLoc(10, 0)") == Lit{65, 20});
  CHECK(Evaluate("seen") == "120 120 10 true");
}

TEST_CASE_FIXTURE(BarGame, "a sprite that stops is drawn where it stopped") {
  Start();
  CHECK(Halfway("bar:setLoc(120, 0)") == Lit{70, 20});
  CHECK(Halfway("") == Lit{120, 20});
}

TEST_CASE_FIXTURE(BarGame, "a paused game shows its last step") {
  Start();
  Halfway("bar:setLoc(120, 0)");
  AKUPause(true);
  CHECK(Frame(kStep / 4) == Lit{120, 20});
}

TEST_CASE_FIXTURE(BarGame, "props that draw themselves, and layers, move between steps too") {
  Start();
  Run("bar:setBillboard(true)");
  CHECK(Halfway("bar:setLoc(120, 0)") == Lit{70, 20});
  CHECK(Halfway("layer:setLoc(40, 0)") == Lit{140, 20});
}

TEST_CASE_FIXTURE(BarGame, "a teleport is a jump for a transform and its children, for one step") {
  Start();
  Halfway("parent = MOAITransform2D.new() bar:setParent(parent)");
  CHECK(Halfway("parent:setLoc(100, 0) parent:teleport()") == Lit{120, 20});
  CHECK(Halfway("parent:setLoc(0, 0)") == Lit{70, 20});
  CHECK(Halfway("camera:teleport() camera:forceUpdate() camera:setLoc(-60, 0)") == Lit{80, 20});
  CHECK(Halfway("camera:follow(bar)").left == 0);
}

TEST_CASE_FIXTURE(BarGame, "a prop that is new, inserted again or shown again does not fly in") {
  Start();
  CHECK(Halfway("layer:clear() bar = addBar(0) bar:forceUpdate() bar:setLoc(200, 0)").left == 200);
  CHECK(Halfway("layer:removeProp(bar) bar:setLoc(100, 0) layer:insertProp(bar)").left == 100);
  CHECK(Halfway("bar:setVisible(false) bar:setLoc(0, 0) bar:setVisible(true)").left == 0);
  CHECK(Halfway("bar:setLoc(100, 0)").left == 50);
}

TEST_CASE_FIXTURE(BarGame, "flips and turns keep a sprite's size, about its pivot") {
  Start();
  Halfway("bar:setPiv(10, 0) bar:setLoc(100, 0)");
  CHECK(Halfway("bar:setScl(-1, 1) bar:addLoc(40, 0)") == Lit{110, 20});
  CHECK(Halfway("bar:setRot(180)") == Lit{130, 20});
  Halfway("bar:setRot(-40)");
  CHECK(Halfway("bar:setRot(40)") == Lit{130, 20});
  Halfway("bar:setRot(0) bar:setScl(1, 1)");
  CHECK(Halfway("bar:setScl(3, 1)") == Lit{120, 40});
}

TEST_CASE_FIXTURE(BarGame, "a sprite that a step takes out of view is drawn on its way") {
  Start();
  CHECK(Halfway("bar:setLoc(400, 0)") == Lit{210, 20});
  CHECK(Halfway("") == Lit{});
}

TEST_CASE_FIXTURE(BarGame, "a moving prop may be collected before the next step") {
  Start();
  Halfway("bar:setLoc(120, 0)");
  Run("layer:clear() bar = nil collectgarbage() collectgarbage()");
  CHECK(Frame(kStep / 4) == Lit{});
  CHECK(Frame(kStep) == Lit{});
}

TEST_CASE_FIXTURE(BarGame, "frames show whole steps where interpolation is off") {
  SUBCASE("without tuff.json") { Start(""); }
  SUBCASE("by the setting") { Start(R"({"interpolate": false})"); }
  SUBCASE("in a recording") { Start("{}", true); }
  SUBCASE("by the script") {
    Start();
    Run("MOAISim.setInterpolation(false)");
  }
  CHECK(Halfway("bar:setLoc(120, 0)") == Lit{120, 20});
}
