#include <map>
#include <unordered_map>

#include "uslua/TestRuntime.h"

namespace {

class Coin : public virtual USLuaObject {
  DECL_LUA_FACTORY(Coin)

  explicit Coin(int amount, std::string name = "gold") : cents(amount), metal(std::move(name)) {
    RTTI_SINGLE(USLuaObject)
  }

  void RegisterLuaClass(USLuaState& state) override {
    state.Constructor<Coin, int>("Of gold.", "cents");
    state.Constructor<Coin, int, std::string>("Of any metal.", "cents", "metal");
  }

  void RegisterLuaFuncs(USLuaState& state) override {
    state.Property<&Coin::cents>("cents", "Its worth.");
    state.Property<&Coin::metal>("metal", "A constant.");
    state.Property<&Coin::years>("years", "A container.");
    state.Property<&Coin::GetDollars, &Coin::SetDollars>("dollars", "By methods.");
    state.Property("parts", "Two values.",
                   [](const Coin& self) { return std::pair(self.cents / 100, self.cents % 100); });
    state.Method < &Coin::operator+>("__add", "Sums.", "other");
    state.Method("__mul", "Scales.", &Coin::Times, "factor");
    state.FunctionOverload(
        "__mul", "From the left.", [](int factor, const Coin& coin) { return coin.Times(factor); },
        "factor", "coin");
    state.Method("__unm", "Negates.", [](const Coin& self) { return self.Times(-1); });
    state.Method("__len", "Counts.", [](const Coin& self) { return self.years.size(); });
    state.Method(
        "__eq", "Compares.", [](const Coin& a, const Coin& b) { return a.cents == b.cents; },
        "other");
    state.Method(
        "__lt", "Orders.", [](const Coin& a, const Coin& b) { return a.cents < b.cents; }, "other");
    state.Method(
        "__call", "Adds.", [](const Coin& self, int more) { return self.cents + more; }, "more");
    state.Method("__tostring", "Shows.",
                 [](const Coin& self) { return fmt::format("{} cents", self.cents); });
    state.Method<&Coin::GetDollars>("getDollars", "A plain method.");
  }

  Coin operator+(const Coin& other) const { return Coin(cents + other.cents); }
  Coin Times(int factor) const { return Coin(cents * factor); }
  double GetDollars() const { return cents / 100.0; }
  void SetDollars(double dollars) {
    if (dollars < 0) USRefuse("no debts");
    cents = static_cast<int>(dollars * 100);
  }

  int cents;
  const std::string metal;
  std::vector<int> years;
};

class Medal : public Coin {
  DECL_LUA_FACTORY(Medal)

  Medal() : Coin(7) { RTTI_SINGLE(Coin) }
};

class Bell : public virtual USLuaObject {
  DECL_LUA_FACTORY(Bell)

  Bell() { RTTI_SINGLE(USLuaObject) }
  explicit Bell(std::function<void(int)> listener) : Bell() { onRing = std::move(listener); }

  void RegisterLuaClass(USLuaState& state) override {
    state.Constructor<Bell, std::function<void(int)>>("With a listener.", "listener");
  }

  void RegisterLuaFuncs(USLuaState& state) override {
    state.Method(
        "listen", "Keeps it.",
        [](Bell& self, std::function<void(int)> listener) { self.onRing = std::move(listener); },
        Opt("listener"));
    state.Method("ring", "Calls it.", [](Bell& self) {
      if (self.onRing) self.onRing(3);
    });
  }

  std::function<void(int)> onRing;
};

struct Tally {
  int Add(int amount) { return total += amount; }
  int total = 0;
};

struct EverydayFixture : TestRuntime {
  EverydayFixture() {
    REGISTER_LUA_CLASS(Coin, 0)
    REGISTER_LUA_CLASS(Medal)
    REGISTER_LUA_CLASS(Bell)
  }

  // Returns the warning that the code causes, without its place.
  std::string WarningOf(std::string_view code) {
    GetLog().SetLevel(USLogLevel::Status);
    Run(code);
    const std::string line = TakeLog();
    const std::string_view start = "test:1: warning: ";
    return line.starts_with(start) ? line.substr(start.size(), line.size() - start.size() - 1)
                                   : line;
  }
};

}  // namespace

TEST_CASE_FIXTURE(EverydayFixture, "new takes a constructor's arguments, also through extend") {
  Run("assert(Coin.new(5).cents == 5 and Coin.new(5, 'tin').metal == 'tin')");
  Run("Coin.extend('Rare') Rare.extend('Rarer') assert(Rarer.new(9, 'tin').cents == 9)");
  Run("assert(Bell.new():getClassName() == 'Bell')");
  CHECK(TakeLog().empty());
  CHECK(WarningOf("assert(not Coin.new())") ==
        "Coin.new: argument 1 (cents) must be a number, got nil");
  CHECK(WarningOf("assert(not Coin.new(1, 2))") ==
        "Coin.new: argument 2 (metal) must be a string, got the number 2");
  CHECK(WarningOf("assert(not Coin.new(1, 'tin', 3))") == "Coin.new: argument 3 is one too many");
  CHECK(WarningOf("assert(not Bell.new(1))") ==
        "Bell.new: argument 1 (listener) must be a function, got the number 1");
}

TEST_CASE_FIXTURE(EverydayFixture, "a derived class does not get its base's constructors") {
  Run("local medal = Medal.new(1) assert(medal:getClassName() == 'Medal' and medal.cents == 7)");
}

TEST_CASE_FIXTURE(EverydayFixture,
                  "properties are read and set, beside methods and a script's fields") {
  for (const char* before : {"", "coin.note = 1", "getmetatable(coin)", "coin:setMembers({})"}) {
    CAPTURE(before);
    Run(fmt::format("coin = Coin.new(5) {}", before));
    Run(R"(coin.cents = coin.cents + 245
           assert(coin.dollars == 2.5 and coin:getDollars() == 2.5 and coin.missing == nil)
           coin.dollars, coin.years, coin.owner = 1.25, { 1999, 2004 }, "me"
           assert(coin.cents == 125 and coin.years[2] == 2004 and coin.owner == "me")
           assert(coin.parts[1] == 1 and coin.parts[2] == 25 and Coin.new(1).owner == nil)
           assert(tostring(coin) == "125 cents"))");
  }
  CHECK(TakeLog().empty());
}

TEST_CASE_FIXTURE(EverydayFixture, "a wrong value leaves a property as it was") {
  Run("coin = Coin.new(5)");
  CHECK(WarningOf("coin.cents = 'x'") ==
        "Coin.cents: argument 1 (value) must be a number, got string");
  CHECK(WarningOf("coin.dollars = -1") == "Coin.dollars: no debts");
  CHECK(WarningOf("coin.metal = 'tin'") == "Coin.metal: it can only be read");
  Run("assert(coin.cents == 5 and coin.metal == 'gold')");
}

TEST_CASE_FIXTURE(EverydayFixture, "operators work, across a class and those derived from it") {
  Run(R"(local a, b = Coin.new(5), Medal.new()
         b.field = true
         assert((a + b).cents == 12 and (b + a).cents == 12 and (-a).cents == -5)
         assert((a * 2).cents == 10 and (3 * a).cents == 15 and #a == 0 and a(1) == 6)
         assert(a < b and b > a and a <= b and a ~= b and b == Coin.new(7) and a ~= Bell.new())
         assert(tostring(b) == "7 cents"))");
  CHECK(TakeLog().empty());
  CHECK(WarningOf("local _ = 1 + Coin.new(1)") ==
        "Coin:__add: self must be a Coin, got the number 1");
}

TEST_CASE_FIXTURE(EverydayFixture, "a loop of operators does not pile its results up") {
  Run("local sum, one = Coin.new(0), Coin.new(1) for _ = 1, 100000 do sum = sum + one end");
  CHECK(GetObjects().GetCount() < 20000);
}

TEST_CASE_FIXTURE(EverydayFixture, "vectors and maps cross in both directions") {
  using Table = std::map<std::string, std::vector<int>>;
  USLuaGlobals().Function(
      "same", "", [](Table table) { return table; }, "table");
  USLuaGlobals().Function(
      "worth", "",
      [](const std::unordered_map<int, USRef<Coin>>& purse, const std::vector<bool>& flags) {
        return std::pair(purse.at(10)->cents, flags);
      },
      "purse", Opt("flags"));
  USLuaGlobals().Function("pairsOf", "", [] {
    return std::vector{std::pair(1, "a"), std::pair(2, "b")};
  });
  Run(R"(local copy = same { a = { 1, 2 }, b = {} }
         assert(copy.a[2] == 2 and #copy.b == 0)
         local cents, flags = worth({ [10] = Coin.new(4) }, { true, false })
         assert(cents == 4 and flags[2] == false and #select(2, worth { [10] = Medal.new() }) == 0)
         assert(pairsOf()[2][2] == "b"))");
  CHECK(TakeLog().empty());

  const std::string start = "same: argument 1 ";
  CHECK(WarningOf("same { a = { 1, 'x' } }") ==
        start + R"((table["a"][2]) must be a number, got string)");
  CHECK(WarningOf("same { a = { n = 1 } }") ==
        start + R"((table["a"]) must be an array, got a table with the key "n")");
  CHECK(WarningOf("same { a = { 1, nil, 3 } }") ==
        start + R"((table["a"]) must be an array, got a table with a gap)");
  CHECK(WarningOf("same { {} }") ==
        start + "(table) must be a table in which each key is a string, got the key 1");
  CHECK(WarningOf("same(1)") == start + "(table) must be a table, got the number 1");
  CHECK(WarningOf("worth({}, { 1 })") ==
        "worth: argument 2 (flags[1]) must be a boolean, got the number 1");
}

TEST_CASE_FIXTURE(EverydayFixture, "a std::function calls the script's, and checks its results") {
  USLuaGlobals().Function(
      "apply", "",
      [](const std::function<std::tuple<int, std::string>(int)>& function) { return function(2); },
      "function");
  Run("local n, text = apply(function(n) return n * 2, 'ok' end) assert(n == 4 and text == 'ok')");
  CHECK(WarningOf("apply(function() return 1 end)") == "apply: result 2 must be a string, got nil");
  Run("assert(not apply(function() error('boom') end))");
  CheckLogHas("boom");
  CHECK(GetLog().GetErrorCount() == 1);
}

TEST_CASE_FIXTURE(EverydayFixture,
                  "a std::function lives with its object, and a cycle through it is collected") {
  Run(R"(local bell; bell = Bell.new(function(times) rung = { bell, times } end)
         local other = Bell.new()
         other:listen(function() other:listen() heard = other end)
         kept = { bell, other })");
  Collect();
  Run("kept[1]:ring() kept[2]:ring() assert(rung[2] == 3 and heard == kept[2])");
  Run("local other = heard other:listen(function() return other end) kept, rung, heard = nil");
  Collect();
  CHECK(GetObjects().GetCount() == 0);
}

TEST_CASE_FIXTURE(EverydayFixture,
                  "a std::function that outlives its object refuses, and a global's is kept") {
  std::function<void(int)> given;
  USLuaGlobals().Function(
      "give", "", [&](std::function<void(int)> function) { given = std::move(function); },
      "function");
  Run("give(function(n) got = n end) bell = Bell.new(function() end)");
  const std::function<void(int)> copy = USLuaRef::GetGlobal("bell").AsObject<Bell>()->onRing;
  Run("bell = nil");
  Collect();
  given(8);
  Run("assert(got == 8)");
  CHECK_THROWS_AS(copy(1), USLuaRefusal);
}

TEST_CASE("globals may capture, or belong to an instance, and go with their runtime") {
  Tally tally;
  const auto shared = std::make_shared<Tally>();
  {
    TestRuntime runtime;
    REGISTER_LUA_CLASS(Coin, 0)
    USLuaGlobals globals;
    globals.Function("add", "", USLuaBind<&Tally::Add>(&tally), "amount");
    globals.Function("addShared", "", USLuaBind<&Tally::Add>(shared), Opt("amount", 2));
    globals.Function("dollars", "", USLuaBind<&Coin::GetDollars>(USNew<Coin>(50).Get()));
    globals.Function("next1", "", [count = 0]() mutable { return ++count; });
    globals.Constant("LIMIT", 3);
    runtime.Collect();
    CHECK(runtime.RunString(
        "add(LIMIT) addShared() next1() assert(next1() == 2 and dollars() == 0.5)", "=test"));
  }
  CHECK(tally.total == 3);
  CHECK(shared->total == 2);
  CHECK(shared.use_count() == 1);
}

TEST_CASE_FIXTURE(EverydayFixture, "USLuaCall gives typed results, or the error's text") {
  Run(R"(ai = { choose = function(n) return "north", n + 1, { 1, 2 }, Coin.new(3) end }
         function fail() error("boom") end)");
  const auto chosen =
      USLuaCall<std::string, int, std::vector<int>, USRef<Coin>, std::optional<bool>>("ai.choose",
                                                                                      4);
  REQUIRE(chosen);
  const auto& [way, steps, list, coin, extra] = *chosen;
  CHECK((way == "north" && steps == 5 && list == std::vector{1, 2} && coin->cents == 3 && !extra));
  CHECK(*USLuaCall<std::string>(USLuaRef::GetGlobal("ai")["choose"], 1) == "north");
  CHECK(USLuaCall("ai.choose", 1));

  CHECK(USLuaCall("fail").GetError() == "test:2: boom");
  CHECK(USLuaCall<int>("ai.choose", 1).GetError() == "result 1 must be a number, got string");
  CHECK(USLuaCall("ai.chose").GetError() == R"(there is no function "ai.chose": ai.chose is nil)");
  CHECK(USLuaCall("al.choose").GetError() == R"(there is no function "al.choose": al is nil)");
  CHECK(USLuaCall("ai").GetError() == "attempt to call a table value");
  CHECK_THROWS_WITH_AS(*USLuaCall<int>("fail"), "test:2: boom", USLuaRefusal);
  CHECK(TakeLog().empty());
  CHECK(lua_gettop(GetMainThread()) == 0);
}

namespace {

struct Hardness {
  int GetHardness() const { return hardness; }
  int hardness = 0;
};

class Gem : public virtual USLuaObject, public Hardness {
  DECL_LUA_FACTORY(Gem)

  Gem() {
    RTTI_BEGIN
    RTTI_EXTEND(USLuaObject)
    RTTI_EXTEND(Hardness)
    RTTI_END
  }

  void RegisterLuaFuncs(USLuaState& state) override {
    state.Property<&Gem::hardness>("hardness", "Of a plain base.");
    state.Property<&Gem::twin>("twin", "An object.");
    state.Property<&Gem::onCut>("onCut", "A callback.");
    state.Property<&Gem::grade>("grade", "A std::function.");
    state.Method<&Gem::GetHardness>("getHardness", "Of a plain base.");
    state.Method("__eq", "These two have one type.", &Gem::IsSame, "other");
    state.Method("__lt", "", &Gem::IsSofter, "other");
    state.Method("copy", "By value.", [](const Gem&) { return Gem(); });
  }

  bool IsSame(const Gem& other) const { return hardness == other.hardness; }
  bool IsSofter(const Gem& other) const { return hardness < other.hardness; }

  USLuaMember<Gem> twin;
  USLuaCallback onCut;
  std::function<std::pair<int, int>(std::optional<int>, int)> grade;
};

class Vault : public virtual USLuaObject {
  DECL_LUA_SINGLETON(Vault)

  Vault() { RTTI_SINGLE(USLuaObject) }
  void RegisterLuaFuncs(USLuaState& state) override { state.Property<&Vault::gold>("gold", ""); }

  int gold = 0;
};

struct GemFixture : EverydayFixture {
  GemFixture() { REGISTER_LUA_CLASS(Gem) }
};

}  // namespace

TEST_CASE_FIXTURE(GemFixture,
                  "members of a plain base bind, and comparisons of one type stay apart") {
  Run(R"(local soft, hard = Gem.new(), Gem.new()
         hard.hardness = 9
         assert(hard:getHardness() == 9 and soft < hard and soft ~= hard and soft == Gem.new()))");
  CHECK(TakeLog().empty());
}

TEST_CASE_FIXTURE(GemFixture,
                  "a property may hold an object or a function, and its cycles are collected") {
  Run(R"(local own = Gem.new()
         local function grade(first, second) return first or -1, second, own end
         own.twin, own.onCut, own.grade = own, grade, grade
         assert(rawequal(own.twin, own) and own.onCut == grade and own.grade == grade)
         gem = own)");
  CHECK(USLuaRef::GetGlobal("gem").AsObject<Gem>()->grade(std::nullopt, 7) == std::pair(-1, 7));
  Run(R"(local other = Gem.new()
         other.twin, other.onCut, other.grade = gem, print, print
         other.twin, other.onCut, other.grade = nil
         assert(not (other.twin or other.onCut or other.grade))
         gem = nil)");
  Collect();
  CHECK(GetObjects().GetCount() == 0);
  CHECK(TakeLog().empty());
}

TEST_CASE_FIXTURE(GemFixture, "a loop of methods that make objects does not pile them up") {
  Run("local gem = Gem.new() for _ = 1, 100000 do gem:copy() end");
  CHECK(GetObjects().GetCount() < 20000);
}

TEST_CASE_FIXTURE(GemFixture, "a singleton's property is refused") {
  CHECK_THROWS_AS(USLuaRegister<Vault>(), USLuaRefusal);
}

TEST_CASE_FIXTURE(GemFixture, "odd bindings and results do no harm") {
  for (const std::string name : {"a_name_that_is_no_literal"})
    USLuaGlobals().Function(
        name.c_str(), "", [](int) {}, (name + "_either").c_str());
  USLuaGlobals().Function("nothing", "", []() -> const char* { return nullptr; });
  USLuaGlobals().Function("throwNumber", "", [] { throw 42; });
  USLuaGlobals().Function(
      "byNumber", "", [](const std::map<int, int>&) {}, "table");
  USLuaGlobals().Constant("PAIR", std::pair(1, 2));
  Run("assert(nothing() == nil and PAIR[2] == 2)");
  CHECK(WarningOf("a_name_that_is_no_literal()") ==
        "a_name_that_is_no_literal: argument 1 (a_name_that_is_no_literal_either) must be a "
        "number, got nil");
  CHECK(WarningOf("throwNumber()") ==
        "throwNumber: it threw something that is not a std::exception");
  CHECK(WarningOf("byNumber { 1, [1.5] = 2 }") ==
        "byNumber: two keys of a table stand for the same, and one is the number 1.5");
}

TEST_CASE_FIXTURE(GemFixture, "USLuaCall finds a function through metatables and objects") {
  Run("ai = setmetatable({}, { __index = { gem = Gem.new() } }) function ai.gem.pick(a, b) return "
      "a or b end");
  CHECK(*USLuaCall<int>("ai.gem.pick", std::optional<int>(), 7) == 7);
}
