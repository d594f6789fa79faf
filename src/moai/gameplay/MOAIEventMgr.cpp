#include "moai/gameplay/MOAIEventMgr.h"

#include "moai/animation/MOAIActionMgr.h"
#include "moai/animation/MOAICoroutine.h"
#include "uslua/USLuaEmbedded.h"

namespace {

// Without these limits, listeners that each post two events would fill the memory in half a second.
constexpr size_t kMaxQueuedEvents = size_t{1} << 20U;
constexpr size_t kMaxPostedByListeners = size_t{1} << 16U;

constexpr std::string_view kWaitSource =
#include "wait_for_event.lua.inc"
    ;

constexpr std::string_view kRelaySource =
#include "relay_event.lua.inc"
    ;

int BeginWait(lua_State* L) {
  const USLuaState state(L);
  const char* name = state.GetValue<const char*>(1, nullptr);
  if (!name) return state.PushAll(nullptr, "MOAIEventMgr.wait: the name must be a string");
  auto* coroutine = USCast<MOAICoroutine>(MOAIActionMgr::Get().GetCurrentAction());
  if (!coroutine || L == USLuaRuntime::Get().GetMainThread()) {
    return state.PushAll(nullptr, "MOAIEventMgr.wait: only a MOAICoroutine can wait");
  }
  const USRef<MOAIEventListener> waiter =
      MOAIEventListener::NewWaiter(state.GetValue<std::string>(1, {}));
  waiter->Start(coroutine);
  return state.Push(waiter);
}

int BlockIfWaiting(lua_State* L) {
  const USLuaState state(L);
  auto* waiter = state.GetLuaObject<MOAIEventListener>(1);
  MOAIAction* coroutine = waiter ? waiter->GetParent() : nullptr;
  if (coroutine) coroutine->BlockOn(*waiter);
  return state.Push(coroutine != nullptr);
}

int EndWait(lua_State* L) {
  const USLuaState state(L);
  const auto* waiter = state.GetLuaObject<MOAIEventListener>(1);
  return waiter ? state.Push(waiter->GetAwaitedPayload()) : 0;
}

}  // namespace

MOAIEventMgr::MOAIEventMgr() { RTTI_SINGLE(USLuaObject) }

void MOAIEventMgr::Post(tuff::Event event) {
  // Listeners that post more events than they receive would make the queue grow in every step.
  const size_t most =
      mDelivering.empty() ? kMaxQueuedEvents : std::max(mDelivering.size(), kMaxPostedByListeners);
  if (mQueue.size() >= most)
    USRefuse<"event.queueFull", "{} events are already queued">(mQueue.size());
  mQueue.push_back(std::move(event));
}

USRef<MOAIEventListener> MOAIEventMgr::AddListener(std::string name,
                                                   MOAIEventListener::Handler handler,
                                                   MOAIAction* owner) {
  USRef<MOAIEventListener> listener = USNew<MOAIEventListener>(std::move(name), std::move(handler));
  listener->Start(owner);
  return listener;
}

USRef<MOAIEventListener> MOAIEventMgr::AddHostListener(std::string name,
                                                       MOAIEventListener::Handler handler) {
  if (!mHostListeners) mHostListeners.Set(*this, USNew<MOAIAction>());
  USRef<MOAIEventListener> listener =
      AddListener(std::move(name), std::move(handler), mHostListeners);
  listener->IgnorePauses();
  return listener;
}

void MOAIEventMgr::Subscribe(MOAIEventListener& listener) {
  listener.mSerial = ++mLastSerial;
  mListeners[listener.mName].entries.push_back({listener.mSerial, &listener});
}

void MOAIEventMgr::Unsubscribe(MOAIEventListener& listener) {
  if (listener.mSerial == 0) return;
  const auto named = mListeners.find(listener.mName);
  if (named == mListeners.end()) return;
  auto& [entries, left] = named->second;
  std::ranges::lower_bound(entries, std::exchange(listener.mSerial, 0), {},
                           &Subscribers::Entry::serial)
      ->listener = nullptr;
  if (2 * ++left <= entries.size()) return;
  std::erase_if(entries, [](const Subscribers::Entry& entry) { return !entry.listener; });
  left = 0;
  ++mCompactions;
  if (entries.empty()) mListeners.erase(named);
}

void MOAIEventMgr::Deliver(tuff::Event& event) {
  const USLuaRuntime::Walk walk;
  const uint64_t newest = mLastSerial;
  std::optional<MOAIEventListener::Arguments> arguments;
  // A listener may add or remove any other. After a compaction, the place is found again.
  for (uint64_t heard = 0;;) {
    const auto named = mListeners.find(event.GetName());
    if (named == mListeners.end()) return;
    const std::vector<Subscribers::Entry>& entries = named->second.entries;
    auto next = static_cast<size_t>(
        std::ranges::upper_bound(entries, heard, {}, &Subscribers::Entry::serial) -
        entries.begin());
    for (const uint64_t compactions = mCompactions; compactions == mCompactions; ++next) {
      if (next == entries.size() || entries[next].serial > newest) return;
      heard = entries[next].serial;
      if (MOAIEventListener* listener = entries[next].listener) listener->Hear(event, arguments);
    }
  }
}

void MOAIEventMgr::DeliverQueued() {
  if (!mDelivering.empty()) return;
  mDelivering.swap(mQueue);
  for (tuff::Event& event : mDelivering) Deliver(event);
  mDelivering.clear();
}

void MOAIEventMgr::RegisterLuaClass(USLuaState& state) {
  state.Function(
      "addListener",
      "Calls listener(payload, name) for each event, until the returned action or its owner stops.",
      [](std::string name, USLuaFunction callback, MOAIAction* owner) {
        USRef<MOAIEventListener> listener = USNew<MOAIEventListener>(std::move(name), callback);
        listener->Start(owner);
        return listener;
      },
      "name", "listener", Opt("owner"));
  state.Function(
      "post", "Queues an event for the next step.",
      [](std::string name, USLuaValue payload) {
        Get().Post({std::move(name), USLuaRef(payload)});
      },
      "name", Opt("payload"));
  state
      .Function(
          "relay", "Returns a callback that posts an event, with its arguments as an array.",
          [](std::string_view name) {
            return tuff::CompileLua(kRelaySource, "=MOAIEventMgr.relay")
                .Call(USLuaRef::GetGlobal("MOAIEventMgr")["post"], name);
          },
          "name")
      .Returns("function");
  state.Function(
      "send", "Delivers an event now.",
      [](std::string name, USLuaValue payload) {
        tuff::Event event(std::move(name), payload);
        Get().Deliver(event);
      },
      "name", Opt("payload"));

  const std::optional<USLuaRef> wait =
      tuff::CompileLua(kWaitSource, "=MOAIEventMgr.wait")
          .Call(tuff::RefTo(BeginWait), tuff::RefTo(BlockIfWaiting), tuff::RefTo(EndWait));
  state.SetField(-1, "wait", wait.value_or(USLuaRef()));
  state.Field("wait", "fun(name: string): any",
              "Suspends the running MOAICoroutine until an event comes, and returns its payload.");
}
