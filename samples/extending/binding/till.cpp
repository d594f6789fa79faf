// A program that is no game, and uses only the binding: a till whose discounts are scripted.
#include <uslua/uslua.h>

#include <fstream>
#include <map>
#include <sstream>

class Money : public virtual USLuaObject {
  DECL_LUA_FACTORY(Money)

  explicit Money(int amount = 0) : cents(amount) { RTTI_SINGLE(USLuaObject) }

  void RegisterLuaClass(USLuaState& state) override {
    state.Constructor<Money, int>("Makes an amount.", Opt("cents", 0));
  }

  void RegisterLuaFuncs(USLuaState& state) override {
    state.Property<&Money::cents>("cents", "The amount.");
    state.Method < &Money::operator+>("__add", "The sum.", "other");
    state.Method<&Money::ToString>("__tostring", "Such as 12.50.");
  }

  Money operator+(const Money& other) const { return Money(cents + other.cents); }
  std::string ToString() const { return fmt::format("{:.2f}", cents / 100.0); }

  int cents;
};

// Scripts never see this class, only a function of one instance.
struct Till {
  void Stock(std::map<std::string, int> list) { prices = std::move(list); }

  Money Sum(const std::vector<std::string>& basket) const {
    int cents = 0;
    for (const std::string& item : basket) {
      if (!prices.contains(item)) USRefuse("there is no {} in stock", item);
      cents += prices.at(item);
    }
    return Money(cents);
  }

  std::map<std::string, int> prices;
};

int main(int argc, char** argv) {
  std::ostringstream script;
  if (argc != 2 || !(script << std::ifstream(argv[1]).rdbuf())) {
    fmt::print(stderr, "usage: till RULES.lua\n");
    return 2;
  }
  Till till;
  std::function<void(std::string)> onSale;

  USLuaRuntime lua;
  REGISTER_LUA_CLASS(Money)
  USLuaGlobals().Function("stock", "Sets the prices.", USLuaBind<&Till::Stock>(&till), "prices");
  USLuaGlobals().Function("sum", "Adds a basket up.", USLuaBind<&Till::Sum>(&till), "basket");
  USLuaGlobals().Function(
      "onSale", "Sets what hears of each sale.",
      [&](std::function<void(std::string)> listener) { onSale = std::move(listener); }, "listener");
  if (!lua.RunString(script.str(), "=rules")) return 1;

  const std::vector<std::string> basket{"tea", "scone", "scone"};
  const auto sale = USLuaCall<USRef<Money>, std::string>("rules.charge", basket);
  if (!sale) {
    fmt::print(stderr, "{}\n", sale.GetError());
    return 1;
  }
  const auto& [price, remark] = *sale;
  if (price && onSale) onSale(fmt::format("{} ({})", price->ToString(), remark));
  return 0;
}
