// The usual mistakes of an extension.
#include <aku_plugin.h>
#include <moai/scene/MOAIProp.h>

#include <cstdlib>

namespace {

class Untyped : public virtual USLuaObject {
  DECL_LUA_FACTORY(Untyped)
};

class Unregistered : public virtual USLuaObject {
  DECL_LUA_FACTORY(Unregistered)

  Unregistered() { RTTI_SINGLE(USLuaObject) }
};

class NeverReports : public MOAIProp {
  DECL_LUA_FACTORY(NeverReports)

  NeverReports() { RTTI_SINGLE(MOAIProp) }

 protected:
  void OnDepNodeUpdate() override { UpdateInheritedState(); }
};

class Frameless : public MOAIProp2D {
  DECL_LUA_FACTORY(Frameless)

  Frameless() { RTTI_SINGLE(MOAIProp2D) }
};

class MeansToBeEmpty : public MOAIProp {
  DECL_LUA_FACTORY(MeansToBeEmpty)

  MeansToBeEmpty() { RTTI_SINGLE(MOAIProp) }

 protected:
  void OnDepNodeUpdate() override {
    MOAIProp::OnDepNodeUpdate();
    UpdateBounds(BOUNDS_EMPTY);
  }
};

class OwnDistance : public MOAIProp {
  DECL_LUA_FACTORY(OwnDistance)

  OwnDistance() { RTTI_SINGLE(MOAIProp) }

  void RegisterLuaFuncs(USLuaState& state) override {
    MOAIProp::RegisterLuaFuncs(state);
    state.Method("distanceTo", "Has a name that other props get.",
                 [](OwnDistance&) { return "own"; });
  }
};

// Fills its member table as classes for Moai do.
class OldStyle : public virtual USLuaObject {
  DECL_LUA_FACTORY(OldStyle)

  OldStyle() { RTTI_SINGLE(USLuaObject) }

  void RegisterLuaClass(USLuaState& state) override {
    state.Function("makeUnregistered", "Fails.", [] { return USNew<Unregistered>(); });
  }

  void RegisterLuaFuncs(USLuaState& state) override {
    const luaL_Reg methods[] = {{"double", Double}, {nullptr, nullptr}};
    luaL_register(state, nullptr, methods);
  }

 private:
  static int Double(lua_State* L) {
    MOAI_LUA_SETUP(OldStyle, "UN")
    return state.Push(state.GetValue(2, 0.0) * 2);
  }
};

}  // namespace

TUFF_PLUGIN {
  REGISTER_LUA_CLASS(Frameless)
  REGISTER_LUA_CLASS(MeansToBeEmpty)
  REGISTER_LUA_CLASS(NeverReports)
  REGISTER_LUA_CLASS(OldStyle)
  REGISTER_LUA_CLASS(OwnDistance)
  // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing sets the environment.
  if (std::getenv("TUFF_TEST_UNTYPED")) REGISTER_LUA_CLASS(Untyped)
}
