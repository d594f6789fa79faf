#include <box2d/b2_body.h>
#include <box2d/b2_world.h>
#include <doctest/doctest.h>

#include <cmath>
#include <string>

#include "aku/Modules.h"
#include "moai/box2d/FlushToZero.h"
#include "moai/box2d/MOAIBox2DWorld.h"
#include "moai/box2d/TinyValues.h"

namespace {

// Steps as a processor without flush-to-zero does. Box2D aborts if the guard fails.
class WithDenormals : public MOAIContext {
 public:
  WithDenormals() {
    StartModule(tuff::AnimationModule());
    StartModule(tuff::Box2DModule());
  }

  // The script gives shapes to `ground` and `body`. Returns where the body ends up.
  b2Vec2 Simulate(const std::string& script) {
    REQUIRE(RunString(R"(world = MOAIBox2DWorld.new()
                         ground = world:addBody(MOAIBox2DBody.STATIC)
                         body = world:addBody(MOAIBox2DBody.DYNAMIC) )" +
                          script,
                      "=test"));
    const USLuaScope scope;
    lua_getglobal(scope, "world");
    b2World& world = scope.GetLuaObject<MOAIBox2DWorld>(-1)->GetNative();
    const tuff::box2d::FlushToZero off(false);
    for (int step = 0; step < 5; ++step) {
      tuff::box2d::ZeroTinyPoses(world);
      world.Step(1 / 60.f, 10, 10);
    }
    return world.GetBodyList()->GetPosition();
  }
};

}  // namespace

TEST_CASE_FIXTURE(WithDenormals, "shapes that are all but in line separate without flush-to-zero") {
  for (const char* script : {
           "ground:addRect(-1, -1e-20, 1, 1e-20) body:addCircle(0.3, 0, 0.5)",
           "ground:addEdges {-1, -1e-20, 1, 1e-20} body:addRect(-0.2, 0, 0.8, 1)",
           "ground:addChain {-1, -1e-20, 1, 1e-20} body:addRect(-0.2, 0, 0.8, 1)",
           R"(ground:addChain {-2, 0, 2, 0} body:addPolygon {-1, 0, 1, 0, 0, 1}
              body:setTransform(-0.9, 3.01604e-23, 1.06714e-20))",
           R"(ground:addEdges {-1, 0, 1, 0} ground:setTransform(0, 0, 1e-18)
              body:addRect(-0.2, 0, 0.8, 1))",
       }) {
    CAPTURE(script);
    CHECK(std::abs(Simulate(script).y) > 0.001f);
  }
}
