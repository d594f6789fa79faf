#include "uslua/TestRuntime.h"

namespace {

class Linked : public virtual USLuaObject {
  DECL_LUA_FACTORY(Linked)

 public:
  Linked() { RTTI_SINGLE(USLuaObject) }

  void RegisterLuaFuncs(USLuaState& state) override {
    state.Method(
        "setNext", "Links.", [](Linked& self, Linked* to) { self.next.Set(self, to); },
        Opt("next"));
    state.Method("getNext", "Follows.", [](Linked& self) { return self.next.Get(); });
    state.Method(
        "setCallback", "Holds.", [](Linked& self, USLuaFunction f) { self.callback.Set(self, f); },
        Opt("f"));
    state.Method("call", "Calls.", [](Linked& self) { self.callback.Call(self); });
  }

  USLuaMember<Linked> next;
  USLuaCallback callback;
};

class Sideways : public virtual USLuaObject {
 public:
  Sideways() { RTTI_SINGLE(USLuaObject) }
  int value = 5;
};

class Diamond : public Sideways, public Linked {
  DECL_LUA_FACTORY(Diamond)

 public:
  Diamond() {
    RTTI_BEGIN
    RTTI_EXTEND(Sideways)
    RTTI_EXTEND(Linked)
    RTTI_END
  }
};

class WithoutRtti : public Linked {
  DECL_LUA_FACTORY(WithoutRtti)
};

struct LifetimeFixture : TestRuntime {
  LifetimeFixture() { REGISTER_LUA_CLASS(Linked) }
  static USWeak<Linked> Watch(const char* global) {
    return USLuaRef::GetGlobal(global).AsObject<Linked>();
  }
};

}  // namespace

TEST_CASE_FIXTURE(LifetimeFixture, "a member keeps its target and the target's fields") {
  Run("a = Linked.new(); b = Linked.new(); b.name = 'b'; a:setNext(b)");
  const USWeak<Linked> b = Watch("b");
  Run("b = nil");
  Collect();
  Run("assert(a:getNext().name == 'b'); a:setNext(nil)");
  Collect();
  CHECK(b.Get() == nullptr);
}

TEST_CASE_FIXTURE(LifetimeFixture,
                  "cycles through members, callbacks, fields and finalizers are collected") {
  Run(R"(local a, b = Linked.new(), Linked.new()
    a:setNext(b); b:setNext(a); a.self = a; a:pin(b)
    b:setCallback(function() return a, b end)
    a:setFinalizer(function() finalized = b ~= nil end))");
  Collect();
  CHECK(GetObjects().GetCount() == 0);
  Run("assert(finalized)");
}

TEST_CASE_FIXTURE(LifetimeFixture, "a USRef keeps the handle and its fields") {
  Run("a = Linked.new(); a.name = 'kept'");
  USRef<Linked> ref = Watch("a").Get();
  const USWeak<Linked> weak = ref.Get();
  Run("a = nil");
  Collect();
  USLuaScope().SetField(LUA_GLOBALSINDEX, "a", ref);
  Run("assert(a.name == 'kept'); a = nil");
  ref = nullptr;
  Collect();
  CHECK(weak.Get() == nullptr);
}

TEST_CASE_FIXTURE(LifetimeFixture, "an object holds its members from before it is bound") {
  USRef<Linked> owner = USNew<Linked>();
  owner->next.Set(*owner, USNew<Linked>());
  Collect();
  REQUIRE(owner->next);
  owner->next->next.Set(*owner->next, owner);
  owner = nullptr;
  Collect();
  CHECK(GetObjects().GetCount() == 0);
}

TEST_CASE_FIXTURE(LifetimeFixture, "an object that a script's __gc brings back is stale") {
  Run("local a, proxy = Linked.new(), newproxy(true); getmetatable(proxy).__gc = function() back = "
      "a end");
  Collect();
  Run("back:setNext(nil)");
  CheckLogHas("got a collected Linked");
}

TEST_CASE_FIXTURE(
    LifetimeFixture,
    "nothing is deleted during a callback, and garbage does not pile up outside one") {
  Run(R"(function litter() for _ = 1, 100 do Linked.new() end collectgarbage() Linked.new() end
    a = Linked.new(); a:setCallback(litter); a:call())");
  CHECK(GetObjects().GetCount() == 102);
  Run("litter()");
  CHECK(GetObjects().GetCount() == 2);
}

TEST_CASE_FIXTURE(LifetimeFixture, "emptying the slots leaves a null pointer, not a dangling one") {
  Run(R"(a = Linked.new(); a:setNext(Linked.new())
    getmetatable(a).__gc(a)
    debug.getfenv(a)[1] = nil)");
  Collect();
  Run("assert(a:getNext() == nil)");
  CHECK(TakeLog() == "");
}

TEST_CASE_FIXTURE(LifetimeFixture, "casts cross a diamond, before and after binding") {
  REGISTER_LUA_CLASS(Diamond)
  const USRef<Diamond> diamond = USNew<Diamond>();
  const USRef<Linked> plain = USNew<Linked>();
  for (int pass = 0; pass < 2; ++pass) {
    Linked* linked = diamond;
    CHECK(USCast<Sideways>(linked) == static_cast<Sideways*>(diamond));
    CHECK(linked->AsType<Diamond>() == diamond.Get());
    CHECK(USCast<Sideways>(plain) == nullptr);
    USLuaScope().PushAll(diamond, plain);
  }
}

TEST_CASE_FIXTURE(LifetimeFixture, "a forgotten RTTI macro or registration is named") {
  CHECK_THROWS_WITH(BindClass<WithoutRtti>(),
                    "the constructor of WithoutRtti needs RTTI_SINGLE or RTTI_BEGIN");
  const USRef<Diamond> unregistered = USNew<Diamond>();
  CHECK_THROWS_WITH(USLuaScope().Push(unregistered),
                    doctest::Contains("Diamond needs REGISTER_LUA_CLASS"));
}

TEST_CASE("references may outlive their runtime") {
  USRef<Linked> object;
  USLuaRef table;
  {
    LifetimeFixture runtime;
    runtime.Run("a = Linked.new(); a:setNext(Linked.new()); t = {}");
    object = LifetimeFixture::Watch("a").Get();
    table = USLuaRef::GetGlobal("t");
  }
  CHECK_FALSE(object->next);
  CHECK(table.GetType() == LUA_TNIL);
}

TEST_CASE_FIXTURE(LifetimeFixture,
                  "an instance without fields behaves as one with its own tables") {
  Run(R"(local a, b, c = Linked.new(), Linked.new(), Linked.new()
    assert(debug.getmetatable(a) ~= getmetatable(b) and getmetatable(a) == a:getRefTable())
    getmetatable(a).__index.name = 'a'
    assert(a.name == 'a' and b.name == nil and c.name == nil)
    assert(getmetatable(io.stdout).__index.write and getmetatable('').__index == string))");
}

TEST_CASE_FIXTURE(LifetimeFixture,
                  "replacing the member table's __index reaches instances without fields") {
  Run(R"(local a = Linked.new()
    Linked.getInterfaceTable().__index = function(_, key) return key end
    assert(a.anything == 'anything'))");
}
