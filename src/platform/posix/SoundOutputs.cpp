#include "platform/SoundOutputs.h"

#include <dlfcn.h>

#include <cstdint>
#include <string>
#include <utility>

namespace tuff::platform {
namespace {

// Asks PulseAudio, or PipeWire through the same protocol. OpenAL can list the outputs too, but it
// blocks every other call while it does.
//
// The library is optional, so its functions are found by name. Its objects are opaque pointers.
class PulseWatcher final : public DefaultOutputWatcher {
 public:
  explicit PulseWatcher(void* library) : mLibrary(library) {
    if (mLoop) mContext = Call("pa_context_new", Call("pa_mainloop_get_api", mLoop), "Tuff");
    if (!mContext) return;
    constexpr int kNoAutospawn = 1;
    Call<void>("pa_context_set_state_callback", mContext, &OnState, static_cast<void*>(this));
    Call<void>("pa_context_set_subscribe_callback", mContext, &OnEvent, static_cast<void*>(this));
    Call<int>("pa_context_connect", mContext, kNone, kNoAutospawn, kNone);
  }
  PulseWatcher(const PulseWatcher&) = delete;
  PulseWatcher& operator=(const PulseWatcher&) = delete;
  ~PulseWatcher() override {
    if (mContext) {
      Call<void>("pa_context_disconnect", mContext);
      Call<void>("pa_context_unref", mContext);
    }
    if (mLoop) Call<void>("pa_mainloop_free", mLoop);
    dlclose(mLibrary);
  }

  bool TakeChange() override {
    constexpr int kMostRounds = 16;
    for (int round = 0; mContext && round < kMostRounds; ++round) {
      if (Call<int>("pa_mainloop_iterate", mLoop, 0, kNone) <= 0) break;
    }
    return std::exchange(mHasChanged, false);
  }

 private:
  static constexpr void* kNone = nullptr;

  // The start of a pa_sink_info.
  struct Sink {
    const char* name;
  };

  template <class Result = void*, class... Args>
  Result Call(const char* name, Args... args) const {
    return reinterpret_cast<Result (*)(Args...)>(dlsym(mLibrary, name))(args...);
  }

  void Release(void* operation) const {
    if (operation) Call<void>("pa_operation_unref", operation);
  }

  void AskForDefault() {
    Release(Call("pa_context_get_sink_info_by_name", mContext, "@DEFAULT_SINK@", &OnDefault,
                 static_cast<void*>(this)));
  }

  static void OnState(void* context, void* watcher) {
    constexpr int kReady = 4;
    constexpr int kServerEvents = 0x80;
    auto& self = *static_cast<PulseWatcher*>(watcher);
    if (self.Call<int>("pa_context_get_state", context) != kReady) return;
    self.Release(self.Call("pa_context_subscribe", context, kServerEvents, kNone, kNone));
    self.AskForDefault();
  }

  static void OnEvent(void* /*context*/, int /*type*/, uint32_t /*index*/, void* watcher) {
    static_cast<PulseWatcher*>(watcher)->AskForDefault();
  }

  static void OnDefault(void* /*context*/, const Sink* sink, int /*isEnd*/, void* watcher) {
    if (!sink) return;
    auto& self = *static_cast<PulseWatcher*>(watcher);
    if (!self.mDefault.empty() && self.mDefault != sink->name) self.mHasChanged = true;
    self.mDefault = sink->name;
  }

  void* mLibrary;
  void* mLoop = Call("pa_mainloop_new");
  void* mContext = nullptr;
  std::string mDefault;
  bool mHasChanged = false;
};

}  // namespace

std::unique_ptr<DefaultOutputWatcher> DefaultOutputWatcher::Start() {
  // If OpenAL has not loaded the library, the sound does not go through that server.
  void* library = dlopen("libpulse.so.0", RTLD_LAZY | RTLD_NOLOAD);
  return library ? std::make_unique<PulseWatcher>(library) : nullptr;
}

}  // namespace tuff::platform
