#include "uslua/TestRuntime.h"
#include "uslua/USLuaExtensions.h"

namespace {

class Vehicle : public virtual USLuaObject {
  DECL_LUA_FACTORY(Vehicle)

  Vehicle() { RTTI_SINGLE(USLuaObject) }
};

class Cart : public Vehicle {
  DECL_LUA_FACTORY(Cart)

  Cart() { RTTI_SINGLE(Vehicle) }
};

class Boat : public Vehicle {
  DECL_LUA_FACTORY(Boat)

  Boat() { RTTI_SINGLE(Vehicle) }

  void RegisterLuaClass(USLuaState& state) override { state.Constant("WHEELS", 0); }
  void RegisterLuaFuncs(USLuaState& state) override {
    state.Method("go", "Sails.", [](Boat&) { return "sail"; });
  }
};

class Tree : public virtual USLuaObject {
  DECL_LUA_FACTORY(Tree)

  Tree() { RTTI_SINGLE(USLuaObject) }
};

void ExtendVehicles() {
  USLuaExtensions::AddMembers<Vehicle>(
      [](USLuaState& state) { state.Method("go", "Rolls.", [](Vehicle&) { return "roll"; }); });
  USLuaExtensions::AddStatics<Vehicle>([](USLuaState& state) { state.Constant("WHEELS", 4); });
}

TEST_CASE("an extension reaches each derived class that has no entry of that name") {
  TestRuntime runtime;
  SUBCASE("registered before it") {
    USLuaRegister<Vehicle, Cart, Boat, Tree>();
    ExtendVehicles();
  }
  SUBCASE("registered after it") {
    ExtendVehicles();
    USLuaRegister<Vehicle, Cart, Boat, Tree>();
  }
  runtime.Run(R"(
    assert(Vehicle.new():go() == "roll" and Vehicle.WHEELS == 4)
    assert(Cart.new():go() == "roll" and Cart.WHEELS == 4)
    assert(Boat.new():go() == "sail" and Boat.WHEELS == 0)
    assert(Tree.new().go == nil and Tree.WHEELS == nil)
    assert(Cart.go == nil and Cart.new().WHEELS == nil)
  )");
  CHECK(runtime.TakeLog().empty());
}

}  // namespace
