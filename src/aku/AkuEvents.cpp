#include "aku/AkuCall.h"
#include "moai/data/Json.h"
#include "moai/gameplay/MOAIEventMgr.h"

using namespace tuff::aku;

namespace {

// The codec takes only objects and arrays, so a payload goes through it as an array's one item.
struct JsonPayload {
  void ToLua(const USLuaState& state) const { state.Push(value); }

  static std::optional<JsonPayload> FromLua(const USLuaState& state, int index) {
    if (state.IsNil(index)) return JsonPayload{"null", {}};
    lua_createtable(state, 1, 0);
    state.SetField(-1, 1, USLuaValue{state, index});
    const tuff::Result<std::string> array =
        tuff::EncodeJson(state, state.GetTop(), tuff::kJsonCompact);
    if (!array)
      USWarn<"event.payloadForHost", "an event's payload cannot be given to the host: {}">(
          array.GetReason());
    const bool encoded = array && array->size() > 2;
    return JsonPayload{encoded ? array->substr(1, array->size() - 2) : "null", {}};
  }

  std::string text;
  USLuaRef value;
};

struct HostListeners : tuff::Service<HostListeners> {
  std::map<int, USWeak<MOAIEventListener>> byId;
  int lastId = 0;
};

tuff::Event MakeEvent(const char* name, const char* payload) {
  Required(name, "the name");
  JsonPayload json{payload ? payload : "null", {}};
  const USLuaScope scope;
  const tuff::Status status = tuff::PushJson(scope, fmt::format("[{}]", json.text));
  if (!status || lua_objlen(scope, -1) != 1) {
    throw CallFailure(AKU_BAD_ARGUMENT, fmt::format("the payload is not one JSON value: {}",
                                                    status ? json.text : status.GetReason()));
  }
  scope.PushField(-1, 1);
  if (!scope.IsType(-1, LUA_TLIGHTUSERDATA)) json.value = USLuaRef(scope, -1);
  return {name, std::move(json)};
}

}  // namespace

AKUStatus AKUPostEvent(const char* name, const char* payload) {
  return Call([&] { MOAIEventMgr::Get().Post(MakeEvent(name, payload)); });
}

AKUStatus AKUSendEvent(const char* name, const char* payload) {
  return Call([&] { MOAIEventMgr::Get().Send(MakeEvent(name, payload)); });
}

int AKUAddEventListener(const char* name, AKUEventFunc func, void* userdata) {
  return Query([&] {
    Required(func, "the listener");
    const auto tellHost = [func, userdata](tuff::Event& event) {
      func(event.GetName().c_str(), event.As<JsonPayload>()->text.c_str(), userdata);
    };
    const auto listener = MOAIEventMgr::Get().AddHostListener(Required(name, "the name"), tellHost);
    HostListeners& listeners = HostListeners::Get();
    listeners.byId[++listeners.lastId] = listener.Get();
    return listeners.lastId;
  });
}

AKUStatus AKURemoveEventListener(int id) {
  return Call([&] {
    const auto entry = HostListeners::Get().byId.extract(id);
    if (!entry) throw CallFailure(AKU_BAD_ARGUMENT, fmt::format("there is no listener {}", id));
    if (entry.mapped()) entry.mapped()->Stop();
  });
}
