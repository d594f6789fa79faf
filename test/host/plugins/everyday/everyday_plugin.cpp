// Each kind of binding once, for the engine's types, LuaJIT, the serializer and the reference.
#include <aku_plugin.h>

#include <map>

class Ball : public virtual USLuaObject {
  DECL_LUA_FACTORY(Ball)

  explicit Ball(double weight = 1) : mass(weight) { RTTI_SINGLE(USLuaObject) }

  void RegisterLuaClass(USLuaState& state) override {
    state.Constructor<Ball, double>("Makes a ball.", "mass");
  }

  void RegisterLuaFuncs(USLuaState& state) override {
    state.Property<&Ball::mass>("mass", "In kilograms.");
    state.Property<&Ball::place>("place", "Its centre.");
    state.Property("weight", "In newtons.", [](const Ball& self) { return 10 * self.mass; });
    state.Method(
        "__add", "Merges two.", [](const Ball& a, const Ball& b) { return Ball(a.mass + b.mass); },
        "other");
    state.Method(
        "__lt", "By mass.", [](const Ball& a, const Ball& b) { return a.mass < b.mass; }, "other");
  }

  void SerializeOut(USLuaState& state, USLuaSerializer& /*serializer*/) override {
    state.SetField(-1, "mass", mass);
  }
  void SerializeIn(USLuaState& state, USLuaDeserializer& /*serializer*/) override {
    mass = state.GetField(-1, "mass", 0.0);
  }

  double mass;
  tuff::Vec2 place{0};
};

class Marble : public Ball {
  DECL_LUA_FACTORY(Marble)

  Marble() : Ball(500) { RTTI_SINGLE(Ball) }
};

TUFF_PLUGIN {
  REGISTER_LUA_CLASS(Ball)
  REGISTER_LUA_CLASS(Marble)
  USLuaGlobals globals;
  globals.Function(
      "echo", "Returns its arguments.",
      [](tuff::Vec2 at, tuff::Vec3 axis, tuff::Color color) { return std::tuple(at, axis, color); },
      "at", "axis", Opt("color", 1));
  globals.Function(
      "move", "Applies a function to each point.",
      [](std::vector<tuff::Vec2> points, const std::function<tuff::Vec2(tuff::Vec2)>& change) {
        for (tuff::Vec2& point : points) point = change(point);
        return points;
      },
      "points", "change");
  globals.Function(
      "count", "Counts its calls for each name.",
      [counts = std::map<std::string, int>()](const std::string& name) mutable {
        if (name.empty()) USRefuse<"everyday.noName", "{} needs a name">("count");
        ++counts[name];
        return counts;
      },
      "name");
  globals.Constant("GRAVITY", 10);
  globals.Constant("UP", tuff::Vec2(0, 1));
}
